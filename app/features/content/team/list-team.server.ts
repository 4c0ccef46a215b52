import { z } from "zod";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection } from "../collection.server";
import { team } from "../collections/team.server";

export const listTeam = query({
  name: "list-team",
  summary: "The people on the team page",
  access: "public",
  input: z.object({}),
  run: (_input, context) => readCollection(context, team),
});

export type TeamMember = OutputOf<typeof listTeam>[number];
