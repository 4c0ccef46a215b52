import { z } from "zod";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { limits } from "~/lib/limits";
import { query } from "~/platform/operation";

export const getLead = query({
  name: "get-lead",
  summary: "One lead with its enquiries, the latest first",
  access: "leads:read",
  input: z.object({ id: id() }),
  async run({ id }, { db }) {
    const lead = await db
      .selectFrom("leads")
      .innerJoin("people", "people.id", "leads.personId")
      .select(["leads.id", "source", "leads.createdAt", "name", "phone", "email"])
      .where("leads.id", "=", id)
      .executeTakeFirstOrThrow(notFound);
    const enquiries = await db
      .selectFrom("enquiries")
      .selectAll()
      .where("leadId", "=", id)
      .orderBy("id", "desc")
      .limit(limits.listLength)
      .execute();
    return { ...lead, enquiries };
  },
});
