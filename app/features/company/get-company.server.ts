import { z } from "zod";
import { translate } from "~/lib/locale";
import { type OutputOf, query } from "~/platform/operation";
import { companySettings } from "./company-settings.server";

export const getCompany = query({
  name: "get-company",
  summary: "The company's name, contacts and offices",
  access: "public",
  input: z.object({}),
  remember: true,
  async run(_input, { db, locale }) {
    const company = await companySettings.read(db);
    const branches = await db
      .selectFrom("branches")
      .selectAll()
      .where("status", "=", "published")
      .orderBy("position")
      .execute();
    return {
      ...company,
      tagline: translate(company.tagline, locale),
      hours: translate(company.hours, locale),
      offices: branches.map(({ position: _, status: __, city, address, ...office }) => ({
        ...office,
        city: translate(city, locale),
        address: translate(address, locale),
      })),
    };
  },
});

export type Company = OutputOf<typeof getCompany>;
export type Office = Company["offices"][number];
