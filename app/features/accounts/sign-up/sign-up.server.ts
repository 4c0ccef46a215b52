import { answerMarketing, recordConsent } from "~/features/people/consents.server";
import { createPerson } from "~/features/people/people.server";
import { invalidField } from "~/lib/errors";
import { m } from "~/paraglide/messages.js";
import { type Context, type ContextFor, command } from "~/platform/operation";
import type { Designation } from "../designations";
import { mailConfirmationLink } from "../email/account-mails.server";
import { createLogin, findLogin, grantRole, requireFreeEmail } from "../logins.server";
import { hashNewPassword } from "../passwords/new-password.server";
import { securitySettings } from "../security-settings.server";
import { startSession } from "../sessions/sessions.server";
import { studentSignUp, teacherSignUp, userSignUp } from "./sign-up-rules";
import { type Details, saveDetails, takeUpRole } from "./take-up-role.server";

type SignUp = Details & {
  name: string;
  email: string;
  phone: string;
  password: string;
  marketing: boolean;
};

async function checkAndHash({ email, password }: SignUp, { db }: Context): Promise<string> {
  if ((await securitySettings.read(db)).gmailOnly && !email.endsWith("@gmail.com")) {
    throw invalidField("email", m.signup_gmail_only());
  }
  await requireFreeEmail(db, email);
  return hashNewPassword(password);
}

/** Always a new person: typing someone's email or phone must not open what staff hold about them. */
async function register(
  context: ContextFor<"visitor">,
  form: SignUp & { designation: Designation },
  passwordHash: string,
) {
  const { db } = context;
  const { name, email, designation } = form;
  const { id: personId } = await createPerson(context, { name });
  await saveDetails(context, personId, form);
  await recordConsent(context, personId, "terms");
  await answerMarketing(context, personId, form.marketing);

  // A family may share a phone. It logs in to the first of their accounts.
  const phone = (await findLogin(db, "phoneNumber", form.phone)) ? null : form.phone;
  const userId = await createLogin(context, { personId, name, email, phone, passwordHash });
  await grantRole(db, userId, "user");
  await takeUpRole(context, userId, designation);
  await mailConfirmationLink(context, userId, email);
  return { email, designation, token: await startSession(context, userId) };
}

export const signUp = command({
  name: "sign-up",
  summary: "Make an account and log in. Teacher and intern rights wait for staff",
  access: "visitor",
  input: userSignUp,
  prepare: checkAndHash,
  run: (form, context, passwordHash) => register(context, form, passwordHash),
});

export const signUpStudent = command({
  name: "sign-up-student",
  summary: "Make a student's account and log in",
  access: "visitor",
  input: studentSignUp,
  prepare: checkAndHash,
  run: (form, context, passwordHash) =>
    register(context, { ...form, designation: "student" }, passwordHash),
});

export const signUpTeacher = command({
  name: "sign-up-teacher",
  summary: "Make an account, log in and ask staff for the teacher's role",
  access: "visitor",
  input: teacherSignUp,
  prepare: checkAndHash,
  run: (form, context, passwordHash) =>
    register(context, { ...form, designation: "teacher" }, passwordHash),
});
