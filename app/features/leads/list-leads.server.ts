import { z } from "zod";
import { contains, fetchPage } from "~/db/queries";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { parsePhone } from "~/lib/phone";
import { type OutputOf, query } from "~/platform/operation";

export const listLeads = query({
  name: "list-leads",
  summary: "Leads by their latest enquiry, searched by name, phone or email",
  access: "leads:read",
  input: z.object(pageFields),
  async run({ q, page }, { db }) {
    let matching = db.selectFrom("leads").select("id");
    if (q) matching = matching.where(contains("searchText", parsePhone(q) ?? q));
    const found = await fetchPage(
      matching.orderBy("lastEnquiryAt", "desc").orderBy("id", "desc"),
      sliceOfPage(page),
    );
    if (found.rows.length === 0) return { ...found, rows: [] };

    const rows = await db
      .selectFrom("leads")
      .innerJoin("people", "people.id", "leads.personId")
      .leftJoin("enquiries", (join) =>
        join.on("enquiries.id", "=", (eb) =>
          eb
            .selectFrom("enquiries as own")
            .select((own) => own.fn.max("own.id").as("id"))
            .whereRef("own.leadId", "=", "leads.id"),
        ),
      )
      .select(["leads.id", "source", "lastEnquiryAt"])
      .select(["people.name", "people.phone", "people.email"])
      .select(["itemTitle", "interest", "contactMode", "contactTime"])
      .where(
        "leads.id",
        "in",
        found.rows.map(({ id }) => id),
      )
      .orderBy("lastEnquiryAt", "desc")
      .orderBy("leads.id", "desc")
      .execute();
    return { ...found, rows };
  },
});

export type LeadRow = OutputOf<typeof listLeads>["rows"][number];
