import { z } from "zod";
import { hasConsented } from "~/features/people/consents.server";
import { readProfile } from "~/features/people/people.server";
import { type OutputOf, query } from "~/platform/operation";

export const getMyDetails = query({
  name: "get-my-details",
  summary: "What my profile holds of the registration forms' fields",
  access: "signed-in",
  input: z.object({}),
  run: async (_input, { db, actor }) => ({
    profile: await readProfile(db, actor.personId),
    guardianConsent: await hasConsented(db, actor.personId, "guardian"),
  }),
});

export type MyDetails = OutputOf<typeof getMyDetails>;
