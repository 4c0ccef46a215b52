import { z } from "zod";
import { isMinor } from "~/features/people/age";
import { hasConsented, recordConsent } from "~/features/people/consents.server";
import { type Profile, readProfile, updatePerson } from "~/features/people/people.server";
import {
  guardianIfMinor,
  guardianRules,
  personalRules,
  studentRules,
  teacherRules,
} from "~/features/people/profile-rules";
import { invalidField } from "~/lib/errors";
import { checkbox, optional } from "~/lib/fields";
import { m } from "~/paraglide/messages.js";
import { stagePicture } from "~/platform/files/stage-upload";
import { bodyBytesWith, optionalUpload } from "~/platform/files/upload-rules";
import { type Context, command } from "~/platform/operation";
import { photoSizes, replacePhoto } from "./photos.server";

function allOptional<Rules extends Record<string, z.ZodType>>(rules: Rules) {
  const entries = Object.entries(rules).map(([name, rule]) => [name, optional(rule)]);
  return Object.fromEntries(entries) as {
    [Name in keyof Rules]: ReturnType<typeof optional<Rules[Name]>>;
  };
}

const input = z
  .object({
    ...allOptional({ ...personalRules, ...studentRules, ...teacherRules }),
    ...guardianRules,
    name: personalRules.name,
    photo: optionalUpload("picture"),
    removePhoto: checkbox(),
  })
  .check(guardianIfMinor);

export const updateOwnProfile = command({
  name: "update-own-profile",
  summary: "Change your details and photo. A blank detail is cleared, and one left out stays",
  access: "signed-in",
  input,
  maxBytes: bodyBytesWith("picture"),
  prepare: async ({ photo: file }, context) =>
    file && stagePicture(context, { file, field: "photo" }, photoSizes),
  async run({ photo: _, removePhoto, guardianConsent: __, ...sent }, context, photoKey) {
    const { personId } = context.actor;
    const before = await readProfile(context.db, personId);
    // Without it, a child could drop the guardian.
    if (before.dob && isMinor(before.dob) && !sent.dob) {
      throw invalidField("dob", m.person_dob_required());
    }

    const changes: Partial<Profile> = Object.fromEntries(
      Object.entries(sent).map(([name, value]) => [name, value ?? null]),
    );
    if (photoKey || removePhoto) await replacePhoto(context, personId, photoKey);
    await updatePerson(context, personId, changes);
    if (sent.dob && isMinor(sent.dob)) await noteGuardian(context, personId, before, changes);
    return { message: m.profile_saved() };
  },
});

/** Consent is one guardian's, so another guardian's is recorded anew. */
async function noteGuardian(
  context: Context,
  personId: number,
  before: Profile,
  after: Partial<Profile>,
) {
  const isSame =
    before.guardianName === after.guardianName && before.guardianPhone === after.guardianPhone;
  if (isSame && (await hasConsented(context.db, personId, "guardian"))) return;
  await recordConsent(context, personId, "guardian");
}
