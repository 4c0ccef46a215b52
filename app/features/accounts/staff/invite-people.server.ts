import { z } from "zod";
import { personName } from "~/features/people/profile-rules";
import { invalidField } from "~/lib/errors";
import { choice, email, optional, phone } from "~/lib/fields";
import { locales } from "~/lib/locale";
import { staffRoles } from "~/lib/permissions";
import { command } from "~/platform/operation";
import { inviteLogin } from "./invite-login.server";
import { someRoles } from "./set-roles.server";

export const createStudent = command({
  name: "create-student",
  summary: "Make a student's account from a name and a phone, with a link to choose its password",
  access: "students:manage",
  input: z.object({
    name: personName(),
    phone: phone(),
    email: optional(email()),
    locale: optional(choice(locales)),
  }),
  async run(student, context) {
    const { personId, invitation } = await inviteLogin(context, { ...student, role: "student" });
    if (invitation) return { personId, invitation };
    throw student.email
      ? invalidField("email", "This email has an account already.")
      : invalidField(
          "phone",
          "This phone logs in to another account. If two people share it, add an email for this one.",
        );
  },
});

export const inviteStaff = command({
  name: "invite-staff",
  summary: "Make a member of staff's account, and mail the link at which they choose its password",
  access: "users:manage",
  input: z.object({
    name: personName(),
    email: email(),
    phone: optional(phone()),
    roles: someRoles(staffRoles),
  }),
  audit: ({ roles }) => ({ roles }),
  async run({ roles, ...person }, context) {
    const { personId, invitation } = await inviteLogin(context, { ...person, role: roles });
    if (invitation) return { personId, invitation };
    throw invalidField(
      "email",
      "This email has an account already. Make sure that it is theirs, then give it the role under Users.",
    );
  },
});
