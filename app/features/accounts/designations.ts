import { m } from "~/paraglide/messages.js";

/** What people call themselves at sign-up and login. It grants nothing. */
export const designationLabels = {
  teacher: m.designation_teacher,
  student: m.designation_student,
  intern: m.designation_intern,
  user: m.designation_user,
};
export type Designation = keyof typeof designationLabels;
export const designations = Object.keys(designationLabels) as Designation[];

/** The genders of the general sign-up form. */
export const signUpGenders = ["male", "female", "other"] as const;
