import { z } from "zod";
import { localPath } from "~/lib/local-path";
import { contentLanguages } from "~/lib/vocabulary";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";
import { templateCategories } from "../categories.editable.server";
import {
  addStarterListing,
  durationFile,
  listingFile,
  loadStarterCategories,
} from "../starter-listings.server";
import { templates } from "./templates.editable.server";

const templateFile = listingFile.extend({
  /** On this site, so that it can be framed without a check. */
  previewUrl: z.string().refine(localPath),
  themes: z.int(),
  delivery: durationFile,
  languages: z.array(z.enum(contentLanguages)),
  agreement: z.boolean(),
  updatedOn: z.coerce.date(),
});

export async function loadStarterTemplates(context: Context): Promise<void> {
  await loadStarterCategories(context, templateCategories);
  for (const file of await readContentFile("templates.yaml", z.array(templateFile))) {
    const { delivery, agreement, updatedOn } = file;
    const template = {
      ...file,
      deliveryCount: delivery.count,
      deliveryUnit: delivery.unit,
      hasAgreement: agreement,
    };
    await addStarterListing(
      { ...context, now: updatedOn },
      templates,
      template,
      "templateCategories",
    );
  }
}
