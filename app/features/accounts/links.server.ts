import { hash, randomBytes } from "node:crypto";
import type { Tables } from "~/db/tables";
import { addSeconds } from "~/lib/dates";
import { AppError } from "~/lib/errors";
import { localisePath } from "~/lib/locale";
import { m } from "~/paraglide/messages.js";
import type { Context } from "~/platform/operation";

type Purpose = Tables["accountLinks"]["purpose"];

export const linkKinds = {
  // Long enough for one that staff hand over by WhatsApp.
  reset: { path: "/reset-password", hours: 24 },
  invitation: { path: "/invitation", hours: 7 * 24 },
  "confirm-email": { path: "/confirm-email", hours: 3 * 24 },
} satisfies Record<Purpose, object>;

const hashOf = (token: string) => hash("sha256", token, "base64url");

/** A one-time address in the person's language. It takes the place of an earlier one of its kind. */
export async function issueLink(
  { db, now, config }: Context,
  link: { userId: string; purpose: Purpose; sentTo?: string },
): Promise<string> {
  const { userId, purpose } = link;
  const { path, hours } = linkKinds[purpose];
  const token = randomBytes(32).toString("base64url");
  await db
    .deleteFrom("accountLinks")
    .where("userId", "=", userId)
    .where("purpose", "=", purpose)
    // Anyone can ask for a mailed link, which must not undo one that staff have handed over.
    .$if(!!link.sentTo, (earlier) => earlier.where("sentTo", "is not", null))
    .execute();
  await db
    .insertInto("accountLinks")
    .values({ ...link, tokenHash: hashOf(token), expiresAt: addSeconds(now, hours * 3600) })
    .execute();
  const { locale } = await db
    .selectFrom("users")
    .innerJoin("people", "people.id", "users.personId")
    .select("locale")
    .where("users.id", "=", userId)
    .executeTakeFirstOrThrow();
  // In the query, which is never logged.
  return `${config.publicUrl}${localisePath(path, locale)}?token=${token}`;
}

/** A link at which the holder chooses the account's password. */
export function issuePasswordLink(
  context: Context,
  userId: string,
  purpose: "reset" | "invitation",
) {
  return issueLink(context, { userId, purpose });
}

export function findLink({ db, now }: Context, token: string, purpose: Purpose) {
  return db
    .selectFrom("accountLinks")
    .innerJoin("users", "users.id", "accountLinks.userId")
    .select(["tokenHash", "userId", "purpose", "sentTo"])
    .where("tokenHash", "=", hashOf(token))
    .where("purpose", "=", purpose)
    .where("expiresAt", ">", now)
    .where("suspendedAt", "is", null)
    .executeTakeFirst();
}

export async function requireLink(context: Context, token: string, purpose: Purpose) {
  const link = await findLink(context, token, purpose);
  if (!link) throw new AppError("not_found", { message: m.link_dead() });
  return link;
}
