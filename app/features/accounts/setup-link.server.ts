import { z } from "zod";
import { AppError } from "~/lib/errors";
import { optional, text } from "~/lib/fields";
import { type Context, query } from "~/platform/operation";
import { deriveSecret, sameSecret } from "~/platform/secrets";

/**
 * Derived, not stored, so that every process and every restart prints the same link. It works
 * once, since the last owner can never be removed.
 */
async function currentToken({ db, config }: Context): Promise<string | undefined> {
  const owner = await db
    .selectFrom("userRoles")
    .select("userId")
    .where("role", "=", "owner")
    .limit(1)
    .executeTakeFirst();
  return owner ? undefined : deriveSecret(config, "set-up").toString("base64url");
}

export async function requireSetupToken(context: Context, token = ""): Promise<void> {
  const expected = await currentToken(context);
  if (expected && sameSecret(token, expected)) return;
  const message = "This set-up link has been used, or is not the one that Pathshala printed.";
  throw new AppError("not_found", { message });
}

export const getSetupLink = query({
  name: "get-setup-link",
  summary: "The link that creates the first owner, until there is one",
  access: "internal",
  input: z.object({}),
  async run(_input, context) {
    const token = await currentToken(context);
    return token && `${context.config.publicUrl}/setup?token=${token}`;
  },
});

export const checkSetupLink = query({
  name: "check-setup-link",
  summary: "Whether a set-up link still works",
  access: "visitor",
  input: z.object({ token: optional(text()) }),
  async run({ token }, context) {
    await requireSetupToken(context, token);
    return { token };
  },
});
