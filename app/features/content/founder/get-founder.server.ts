import { z } from "zod";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection, readSingle } from "../collection.server";
import { founder, milestones } from "../collections/founder.server";

export const getFounder = query({
  name: "get-founder",
  summary: "The founder's profile and milestones",
  access: "public",
  input: z.object({}),
  run: async (_input, context) => ({
    founder: await readSingle(context, founder),
    milestones: await readCollection(context, milestones),
  }),
});

export type Founder = NonNullable<OutputOf<typeof getFounder>["founder"]>;
