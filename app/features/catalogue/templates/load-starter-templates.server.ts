import { z } from "zod";
import { json } from "~/db/columns";
import { continueIds } from "~/db/queries";
import type { TemplatePreview } from "~/db/tables/products";
import { localPath } from "~/lib/local-path";
import { contentLanguages, durationUnits } from "~/lib/vocabulary";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";
import { listingColumns, listingFile } from "../listings.server";
import { loadStarterCategories } from "../load-starter-categories.server";

const templateFile = listingFile.extend({
  /** On this site, so that it can be framed without a check. */
  previewUrl: z.string().refine(localPath),
  themes: z.int(),
  delivery: z.object({ count: z.int(), unit: z.enum(durationUnits) }),
  languages: z.array(z.enum(contentLanguages)),
  agreement: z.boolean(),
  updatedOn: z.coerce.date(),
});

export async function loadStarterTemplates({ db }: Context): Promise<void> {
  await loadStarterCategories(db, "templateCategories");
  const templates = await readContentFile("templates.yaml", z.array(templateFile));
  const categoryIds = db.selectFrom("templateCategories").select("id");
  const rows = templates.map((template) => ({
    ...listingColumns(template, template.updatedOn),
    categoryId: categoryIds.where("slug", "=", template.category),
    languages: json(template.languages),
    themes: template.themes,
    delivery: json(template.delivery),
    hasAgreement: template.agreement,
    preview: json<TemplatePreview>({ url: template.previewUrl, verdict: "allowed" }),
  }));
  await db.insertInto("templates").values(rows).execute();
  await continueIds(db, "templates");
}
