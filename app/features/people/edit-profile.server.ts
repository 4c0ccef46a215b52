// Editing a profile, whether its person does it or staff do.
import { z } from "zod";
import type { Db } from "~/db/connection";
import { invalidField } from "~/lib/errors";
import { optional } from "~/lib/fields";
import type { Role } from "~/lib/permissions";
import { m } from "~/paraglide/messages.js";
import type { Context } from "~/platform/operation";
import { isMinor } from "./age";
import { hasConsented, saveProfile } from "./consents.server";
import { type Profile, readProfile } from "./people.server";
import {
  guardianIfMinor,
  guardianRules,
  personalRules,
  studentRules,
  teacherRules,
} from "./profile-rules";

function allOptional<Rules extends Record<string, z.ZodType>>(rules: Rules) {
  const entries = Object.entries(rules).map(([name, rule]) => [name, optional(rule)]);
  return Object.fromEntries(entries) as {
    [Name in keyof Rules]: ReturnType<typeof optional<Rules[Name]>>;
  };
}

export const profileEdit = z
  .object({
    ...allOptional({ ...personalRules, ...studentRules, ...teacherRules }),
    ...guardianRules,
    name: personalRules.name,
  })
  .check(guardianIfMinor);

/** A person's details, and which parts of the form apply to them. */
export async function readEditableProfile(db: Db, personId: number, roles: readonly Role[]) {
  const profile = await readProfile(db, personId);
  // Someone who waits to be approved has the details but not yet the role.
  const hasAnyOf = (rules: object) =>
    Object.entries(profile).some(([name, value]) => name in rules && value !== null);
  return {
    profile,
    guardianConsent: await hasConsented(db, personId, "guardian"),
    studies: roles.includes("student") || roles.includes("intern") || hasAnyOf(studentRules),
    teaches: roles.includes("teacher") || hasAnyOf(teacherRules),
  };
}

export type EditableProfile = Awaited<ReturnType<typeof readEditableProfile>>;

/** A blank detail is cleared, and one left out stays. */
export async function editProfile(
  context: Context,
  personId: number,
  { guardianConsent: _, ...sent }: z.output<typeof profileEdit>,
): Promise<void> {
  const before = await readProfile(context.db, personId);
  // Without it, a child could drop the guardian.
  if (before.dob && isMinor(before.dob) && !sent.dob) {
    throw invalidField("dob", m.person_dob_required());
  }

  const changes: Partial<Profile> = Object.fromEntries(
    Object.entries(sent).map(([name, value]) => [name, value ?? null]),
  );
  await saveProfile(context, personId, changes);
}
