import { z } from "zod";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection, readSingle } from "../collection.server";
import { communityPage, programmes } from "../collections/community.server";

export const getCommunityPage = query({
  name: "get-community-page",
  summary: "The story and programmes of the community page",
  access: "public",
  input: z.object({}),
  run: async (_input, context) => ({
    page: await readSingle(context, communityPage),
    programmes: await readCollection(context, programmes),
  }),
});

export type CommunityPage = OutputOf<typeof getCommunityPage>;
