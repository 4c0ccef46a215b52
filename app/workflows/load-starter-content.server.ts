import { z } from "zod";
import { loadStarterPosts } from "~/features/blog/load-starter-posts.server";
import { loadStarterCatalogue } from "~/features/catalogue/load-starter-catalogue.server";
import { loadStarterProducts } from "~/features/catalogue/products/load-starter-products.server";
import { loadStarterCompany } from "~/features/company/load-starter-company.server";
import { loadStarterCollections } from "~/features/content/load-starter-collections.server";
import { loadStarterReviews } from "~/features/reviews/load-starter-reviews.server";
import { markContentChanged } from "~/platform/content-version";
import { command } from "~/platform/operation";
import { defineSettings } from "~/platform/settings";

const starterContent = defineSettings(
  "starter-content",
  z.object({ loaded: z.boolean().default(false) }),
);

export const loadStarterContent = command({
  name: "load-starter-content",
  summary: "Fill a new site from the files in content/, once: what staff delete stays deleted",
  access: "internal",
  input: z.object({}),
  async run(_input, context) {
    const { db } = context;
    if ((await starterContent.read(db)).loaded) return;
    await starterContent.write(db, { loaded: true });

    await loadStarterCompany(context);
    await loadStarterCatalogue(context);
    await loadStarterProducts(context);
    await loadStarterReviews(context);
    await loadStarterPosts(context);
    await loadStarterCollections(context);
    await markContentChanged(db);
  },
});
