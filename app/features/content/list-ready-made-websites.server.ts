import { z } from "zod";
import { optional, text } from "~/lib/fields";
import { toPaise } from "~/lib/money";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection } from "./collection.server";
import { readyMadeWebsites } from "./collections/ready-made-websites.server";

export const listReadyMadeWebsites = query({
  name: "list-ready-made-websites",
  summary: "The ready-made websites on offer, all of them or those of one category",
  access: "public",
  input: z.object({ category: optional(text()) }),
  remember: true,
  async run({ category }, context) {
    const websites = await readCollection(context, readyMadeWebsites);
    return websites
      .filter((website) => !category || website.category === category.toLowerCase())
      .map(({ price, ...website }) => ({ ...website, pricePaise: toPaise(price) }));
  },
});

export type ReadyMadeWebsite = OutputOf<typeof listReadyMadeWebsites>[number];
