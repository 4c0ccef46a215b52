import { z } from "zod";
import { invalidField } from "~/lib/errors";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { type Editable, type ListRequest, sortKeys } from "~/platform/editing/editable";
import { type OutputOf, query } from "~/platform/operation";
import { describe } from "./editables.server";
import { kindField, statusField } from "./inputs.server";
import { summariser } from "./summarise.server";

export const contentCriteria = z.object({
  q: pageFields.q,
  status: optional(statusField),
  sort: optional(choice(sortKeys.flatMap((key) => [key, `-${key}`]))),
});

/** Refuses a sort or a filter that this kind does not have. */
export function listRequestOf(
  { store }: Editable,
  { q, status, sort }: z.output<typeof contentCriteria>,
): ListRequest {
  const by = store.sortKeys.find((key) => key === sort?.replace(/^-/, ""));
  if (sort && !by) throw invalidField("sort", `Choose one of ${store.sortKeys.join(", ")}`);
  if (status && store.statuses.length === 0) throw invalidField("status", "This has no status");
  return { q, status, sort: by && { by, direction: sort?.startsWith("-") ? "desc" : "asc" } };
}

export const listContent = query({
  name: "list-content",
  summary: "The items of one editable kind, drafts and archived ones too",
  access: "content:edit",
  input: contentCriteria.extend({ kind: kindField, page: pageFields.page }),
  async run({ kind, page, ...criteria }, { db }) {
    const slice = sliceOfPage(page);
    const found = await kind.store.list?.(db, { ...listRequestOf(kind, criteria), ...slice });
    const rows = found?.rows.map(await summariser(db, kind)) ?? [];
    return { kind: describe(kind), rows, total: found?.total ?? 0, ...slice };
  },
});

export type ContentRow = OutputOf<typeof listContent>["rows"][number];
