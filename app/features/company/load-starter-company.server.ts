import { z } from "zod";
import { json } from "~/db/columns";
import { translated } from "~/lib/fields";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";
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

export async function loadStarterCompany({ db }: Context): Promise<void> {
  const file = await readContentFile("company.yaml", companyFile);
  await companySettings.write(db, file.company);
  await openingFigures.write(db, file.openingFigures);

  const branches = file.branches.map((branch, position) => ({
    ...branch,
    city: json(branch.city),
    address: json(branch.address),
    emails: json(branch.emails),
    position,
  }));
  await db.insertInto("branches").values(branches).execute();
}
