import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { type OutputOf, query } from "~/platform/operation";

export const listOutbox = query({
  name: "list-outbox",
  summary: "Mail that is waiting, sent or failed, without its text",
  access: "outbox:manage",
  input: z.object({ page: pageFields.page }),
  async run({ page }, { db, config }) {
    const jobs = db
      .selectFrom("outbox")
      .select(["id", "recipient", "subject", "status", "attempts", "lastError", "createdAt"])
      .orderBy("id", "desc");
    const found = await fetchPage(jobs, sliceOfPage(page));
    return { ...found, hasMailServer: Boolean(config.smtpUrl) };
  },
});

export type OutboxRow = OutputOf<typeof listOutbox>["rows"][number];
