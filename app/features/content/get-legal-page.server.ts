import { z } from "zod";
import { notFound } from "~/lib/errors";
import { text } from "~/lib/fields";
import { query } from "~/platform/operation";
import { readSingle } from "./collection.server";
import * as legal from "./collections/legal.server";

export const legalCollections = Object.values(legal);

export const getLegalPage = query({
  name: "get-legal-page",
  summary: "The privacy policy, terms, refund policy or disclaimer, by the path of its page",
  access: "public",
  input: z.object({ path: text() }),
  async run({ path }, context) {
    const collection = legalCollections.find(({ page }) => page === path);
    if (!collection) throw notFound();
    return { path, text: await readSingle(context, collection) };
  },
});
