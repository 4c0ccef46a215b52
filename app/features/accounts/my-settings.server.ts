import { z } from "zod";
import { isMinor } from "~/features/people/age";
import { answerMarketing, hasConsented } from "~/features/people/consents.server";
import { updatePerson } from "~/features/people/people.server";
import { notFound } from "~/lib/errors";
import { checkbox, choice } from "~/lib/fields";
import { locales } from "~/lib/locale";
import { command, type OutputOf, query } from "~/platform/operation";
import { canMail } from "./email/account-mails.server";
import { realEmail } from "./real-email";

export const getMySettings = query({
  name: "get-my-settings",
  summary: "What I log in with, and how I want to be written to",
  access: "signed-in",
  input: z.object({}),
  async run(_input, context) {
    const { db, now, actor } = context;
    const { email, dob, ...login } = await db
      .selectFrom("users")
      .innerJoin("people", "people.id", "users.personId")
      .select(["users.email", "emailVerified", "phoneNumber", "twoFactorEnabled", "locale", "dob"])
      .where("users.id", "=", actor.userId)
      .executeTakeFirstOrThrow(notFound);
    const waiting = await db
      .selectFrom("accountLinks")
      .select("sentTo")
      .where("userId", "=", actor.userId)
      .where("purpose", "=", "confirm-email")
      .where("sentTo", "!=", email)
      .where("expiresAt", ">", now)
      .executeTakeFirst();
    return {
      ...login,
      email: realEmail(email),
      newEmail: waiting?.sentTo ?? null,
      marketing: await hasConsented(db, actor.personId, "marketing"),
      isMinor: !!dob && isMinor(dob, now),
      canMail: canMail(context),
    };
  },
});

export type MySettings = OutputOf<typeof getMySettings>;

export const savePreferences = command({
  name: "save-my-preferences",
  summary: "Choose the language of my mails, and give or withdraw consent to marketing",
  access: "signed-in",
  input: z.object({ locale: choice(locales), marketing: checkbox() }),
  async run({ locale, marketing }, context) {
    const { personId } = context.actor;
    await updatePerson(context, personId, { locale });
    await answerMarketing(context, personId, marketing);
    return {};
  },
});
