import { z } from "zod";
import { translated } from "~/lib/fields";
import { addItem } from "~/platform/editing/add-item";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";
import { branches } from "./branches.editable.server";
import { companySettings, openingFigures } from "./company-settings.server";

const companyFile = z.object({
  company: companySettings.schema,
  openingFigures: openingFigures.schema,
  branches: z.array(
    z.object({
      city: translated(),
      address: translated(),
      phone: z.string(),
      emails: z.array(z.email()),
      latitude: z.number(),
      longitude: z.number(),
      isMain: z.boolean(),
      sample: z.boolean(),
    }),
  ),
});

export async function loadStarterCompany(context: Context): Promise<void> {
  const { db } = context;
  const file = await readContentFile("company.yaml", companyFile);
  await companySettings.write(db, file.company);
  await openingFigures.write(db, file.openingFigures);

  for (const { sample, ...branch } of file.branches) {
    const id = await addItem(context, branches, branch, { status: "published" });
    await db.updateTable("branches").set({ sample }).where("id", "=", id).execute();
  }
}
