import { z } from "zod";
import type { AuditDetails } from "~/db/tables/staff";
import { companySettings } from "~/features/company/company-settings.server";
import { dayOf } from "~/lib/dates";
import { AppError, notFound } from "~/lib/errors";
import { choice, text } from "~/lib/fields";
import { can } from "~/lib/permissions";
import { type Context, command, query } from "~/platform/operation";
import { parseInput } from "~/platform/perform";
import type { ExportContext } from "~/platform/tables/export-kind";
import { issueTicket, readTicket } from "~/platform/tickets";
import { exportKinds } from "./export-kinds.server";

const names = exportKinds.map(({ name }) => name);
const listKinds = () => `Name one of the kinds that can be exported: ${names.join(", ")}`;

/** A kind, beside whatever its list takes in its address, where `kind` may be a filter. */
const wanted = z.looseObject({ table: choice(names, listKinds, listKinds) });
type Wanted = z.output<typeof wanted>;

function kindOf({ table }: Wanted) {
  const found = exportKinds.find(({ name }) => name === table);
  if (!found) throw notFound();
  return found;
}

/** Without what the kind does not know, such as a page number, and without blanks. */
function criteriaIn(input: Wanted) {
  const known = Object.keys(kindOf(input).criteria.shape).filter((name) => input[name]);
  return Object.fromEntries(known.map((name) => [name, input[name]]));
}

async function open(input: Wanted, context: Context, actor: ExportContext["actor"]) {
  const kind = kindOf(input);
  const { timeZone } = await companySettings.read(context.db);
  const criteria = parseInput(kind.criteria, input);
  return {
    fileName: `${kind.name}-${dayOf(context.now, timeZone)}.csv`,
    csv: await kind.open(criteria, { ...context, actor, timeZone }),
  };
}

export const exportTable = command({
  name: "export-table",
  summary: "An address, good for a minute, of the CSV of what a list's search and filters match",
  access: "tables:export",
  input: wanted,
  audit(input) {
    // A search is often someone's name or number, which the log must not keep.
    const { q, ...filters } = criteriaIn(input);
    return { ...(filters as AuditDetails), table: input.table, ...(q ? { searched: true } : {}) };
  },
  async run(input, context) {
    const { access, criteria } = kindOf(input);
    if (!can(context.actor, access)) throw new AppError("forbidden");
    parseInput(criteria, input);
    const ticket = issueTicket(context, "export", { ...criteriaIn(input), table: input.table });
    return { url: `/files/export?ticket=${ticket}` };
  },
});

/** These two give a stream, which is no answer for the API, so they are not exported one by one. */
export const csvStreams = {
  byTicket: query({
    name: "download-export",
    summary: "The CSV that export-table gave an address for",
    access: "tables:export",
    input: z.object({ ticket: text({ max: 4000 }) }),
    async run({ ticket }, context) {
      const input = readTicket<Wanted>(context, "export", ticket);
      if (input) return open(input, context, context.actor);
      throw new AppError("not_found", { message: "This address has expired. Export again." });
    },
  }),
  whole: query({
    name: "export-whole-table",
    summary: "The CSV of a kind, for the command line",
    access: "internal",
    input: wanted,
    run: (input, context) => open(input, context, "internal"),
  }),
};
