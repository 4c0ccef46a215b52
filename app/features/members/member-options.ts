import type { Role } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";

export const memberDesignations = {
  Teacher: m.member_as_teacher,
  Student: m.member_as_student,
  Mentor: m.member_as_mentor,
  Trainer: m.member_as_trainer,
  HR: m.member_as_hr,
  BDE: m.member_as_bde,
  "Frontend Developer": m.member_as_frontend,
  "Backend Developer": m.member_as_backend,
};

export const documentTypeLabels = {
  pan: m.member_document_pan,
  voter: m.member_document_voter,
  driving: m.member_document_driving,
};
export type DocumentType = keyof typeof documentTypeLabels;

export const applicationStatuses = ["waiting", "approved", "declined"] as const;
export type ApplicationStatus = (typeof applicationStatuses)[number];

/** Those who run the site are appointed on the staff screen, never through a public form. */
export const memberRoles = [
  "user",
  "student",
  "intern",
  "teacher",
  "counsellor",
  "accountant",
] as const satisfies Role[];
type MemberRole = (typeof memberRoles)[number];

const suggestions: Record<string, MemberRole> = {
  Teacher: "teacher",
  Mentor: "teacher",
  Trainer: "teacher",
  BDE: "counsellor",
  Student: "student",
};

export function suggestedRole(designation: string | null): MemberRole {
  return suggestions[designation ?? ""] ?? "user";
}
