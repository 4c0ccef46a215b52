import { z } from "zod";
import { can } from "~/lib/permissions";
import { query } from "~/platform/operation";
import { dueLeads } from "./due-leads.server";
import { failedMail } from "./failed-mail.server";
import type { NeedSource } from "./need";
import { memberApplications, roleRequests } from "./waiting-applicants.server";

const sources: NeedSource[] = [dueLeads, roleRequests, memberApplications, failedMail];

/** Few enough that one busy kind does not push the others out of sight. */
const rowsOfEachKind = 5;

export const getNeeds = query({
  name: "get-needs",
  summary: "What is waiting for this member of staff today",
  access: "office:enter",
  input: z.object({}),
  async run(_input, context) {
    const found = [];
    for (const { permission, list, find } of sources) {
      if (can(context.actor, permission))
        found.push({ list, ...(await find(context, rowsOfEachKind)) });
    }
    return {
      rows: found.flatMap(({ rows }) => rows),
      more: found.flatMap(({ list, rows, total }) =>
        total > rows.length ? { ...list, total } : [],
      ),
    };
  },
});
