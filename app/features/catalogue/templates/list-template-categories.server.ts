import { z } from "zod";
import { translate } from "~/lib/locale";
import { query } from "~/platform/operation";

export const listTemplateCategories = query({
  name: "list-template-categories",
  summary: "The categories of website templates",
  access: "public",
  input: z.object({}),
  remember: true,
  async run(_input, { db, locale }) {
    const categories = await db
      .selectFrom("templateCategories")
      .select(["slug", "name"])
      .orderBy("position")
      .execute();
    return categories.map(({ slug, name }) => ({ slug, name: translate(name, locale) }));
  },
});
