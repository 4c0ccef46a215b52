import { z } from "zod";
import { hasConsented } from "~/features/people/consents.server";
import { readProfile } from "~/features/people/people.server";
import { studentRules, teacherRules } from "~/features/people/profile-rules";
import { query } from "~/platform/operation";
import { photoOf } from "./photos.server";

export const getOwnProfile = query({
  name: "get-own-profile",
  summary: "Your own details, and which parts of the profile apply to you",
  access: "signed-in",
  input: z.object({}),
  async run(_input, { db, actor }) {
    const profile = await readProfile(db, actor.personId);
    // Someone who waits to be approved has the details but not yet the role.
    const hasAnyOf = (rules: object) =>
      Object.entries(profile).some(([name, value]) => name in rules && value !== null);
    return {
      profile,
      photo: await photoOf(db, actor.personId),
      guardianConsent: await hasConsented(db, actor.personId, "guardian"),
      studies:
        actor.roles.includes("student") || actor.roles.includes("intern") || hasAnyOf(studentRules),
      teaches: actor.roles.includes("teacher") || hasAnyOf(teacherRules),
    };
  },
});
