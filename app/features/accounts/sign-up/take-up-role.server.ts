import { isMinor } from "~/features/people/age";
import { saveProfile } from "~/features/people/consents.server";
import type { Profile } from "~/features/people/people.server";
import { m } from "~/paraglide/messages.js";
import { markContentChanged } from "~/platform/content-version";
import { type Context, type ContextFor, command } from "~/platform/operation";
import type { Designation } from "../designations";
import { grantRole, rolesOf } from "../logins.server";
import { studentDetails, teacherDetails } from "./sign-up-rules";

/** Learning is open to all, an intern included. Teaching and an internship wait for staff. */
export async function takeUpRole({ db, now }: Context, userId: string, role: Designation) {
  await db.updateTable("users").set({ designation: role }).where("id", "=", userId).execute();
  if (role === "student" || role === "intern") {
    await grantRole(db, userId, "student");
    // The home page counts students.
    await markContentChanged(db);
  }
  if (role === "student" || role === "user" || (await rolesOf(db, userId)).includes(role)) return;

  const request = { status: "pending", createdAt: now, decidedBy: null, decidedAt: null } as const;
  await db
    .insertInto("roleRequests")
    .values({ userId, role, ...request })
    .onConflict((conflict) =>
      conflict
        .columns(["userId", "role"])
        .doUpdateSet(request)
        .where("roleRequests.status", "!=", "pending"),
    )
    .execute();
}

export type Details = Partial<Profile> & { dob: string };

/** Stores a form's details. A guardian's are kept only for a child. */
export function saveDetails(context: Context, personId: number, details: Details) {
  const { guardianName, guardianPhone, guardianEmail, ...own } = details;
  return saveProfile(context, personId, isMinor(details.dob, context.now) ? details : own);
}

const addRole =
  (role: Designation, message: () => string) =>
  async (details: Details, context: ContextFor<"signed-in">) => {
    await saveDetails(context, context.actor.personId, details);
    await takeUpRole(context, context.actor.userId, role);
    return { message: message() };
  };

export const becomeStudent = command({
  name: "become-student",
  summary: "Add a student's details to my profile, and gain that role",
  access: "signed-in",
  input: studentDetails,
  run: addRole("student", m.signup_student_success),
});

export const applyToTeach = command({
  name: "apply-to-teach",
  summary: "Add a teacher's details to my profile, and ask staff for that role",
  access: "signed-in",
  input: teacherDetails,
  run: addRole("teacher", m.teacher_request_sent),
});
