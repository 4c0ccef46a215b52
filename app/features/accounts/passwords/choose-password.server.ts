import { z } from "zod";
import { recordConsent } from "~/features/people/consents.server";
import { notFound } from "~/lib/errors";
import { optional, password, text } from "~/lib/fields";
import { type Context, command, query } from "~/platform/operation";
import { findLink, requireLink } from "../links.server";
import { findLogin, markEmailConfirmed, replacePassword } from "../logins.server";
import { realEmail } from "../real-email";
import { describeLogin } from "../sessions/get-my-login.server";
import { startSession } from "../sessions/sessions.server";
import { acceptedTerms } from "../sign-up/sign-up-rules";
import { hashNewPassword } from "./new-password.server";

type Purpose = "reset" | "invitation";

export const checkPasswordLink = query({
  name: "check-password-link",
  summary: "Whose password a reset link or an invitation would set, if it still works",
  access: "visitor",
  input: z.object({ token: optional(text()), purpose: z.enum(["reset", "invitation"]) }),
  async run({ token = "", purpose }, context) {
    const link = await findLink(context, token, purpose);
    const user = link && (await findLogin(context.db, "id", link.userId));
    if (!user) return { link: null };
    return {
      link: { token, name: user.name, loginName: realEmail(user.email) ?? user.phoneNumber },
    };
  },
});

/** The link is checked first, so that nobody without one can make the server hash. */
export const hashForLink =
  (purpose: Purpose) => async (input: { token: string; password: string }, context: Context) => {
    await requireLink(context, input.token, purpose);
    return hashNewPassword(input.password);
  };

export async function setPassword(context: Context, token: string, purpose: Purpose, hash: string) {
  const { userId, sentTo } = await requireLink(context, token, purpose);
  await replacePassword(context, userId, hash);
  const user = await findLogin(context.db, "id", userId);
  if (!user) throw notFound();
  if (sentTo === user.email) await markEmailConfirmed(context.db, userId);
  return user;
}

export const acceptInvitation = command({
  name: "accept-invitation",
  summary: "Choose the first password of an account that staff have made, and log in",
  access: "visitor",
  input: z.object({ token: text(), password: password(), terms: acceptedTerms }),
  prepare: hashForLink("invitation"),
  async run({ token }, context, passwordHash) {
    const user = await setPassword(context, token, "invitation", passwordHash);
    await recordConsent(context, user.personId, "terms");
    // A link never stands in for the second step.
    if (user.twoFactorEnabled) return { token: null, area: "/login" };
    const login = await describeLogin(context.db, user.id);
    return { token: await startSession(context, user.id), area: login?.area ?? "/" };
  },
});
