import { z } from "zod";
import { invalidField } from "~/lib/errors";
import { choice, optional } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { sortKeys } from "~/platform/editing/editable";
import { type OutputOf, query } from "~/platform/operation";
import { describe } from "./editables.server";
import { kindField, statusField } from "./inputs.server";
import { summariser } from "./summarise.server";

export const listContent = query({
  name: "list-content",
  summary: "The items of one editable kind, drafts and archived ones too",
  access: "content:edit",
  input: z.object({
    kind: kindField,
    ...pageFields,
    status: optional(statusField),
    sort: optional(choice(sortKeys.flatMap((key) => [key, `-${key}`]))),
  }),
  async run({ kind, q, page, status, sort }, { db }) {
    const { store } = kind;
    const by = store.sortKeys.find((key) => key === sort?.replace(/^-/, ""));
    if (sort && !by) throw invalidField("sort", `Choose one of ${store.sortKeys.join(", ")}`);
    if (status && store.statuses.length === 0) throw invalidField("status", "This has no status");

    const slice = sliceOfPage(page);
    const direction = sort?.startsWith("-") ? "desc" : "asc";
    const found = await store.list?.(db, { q, status, sort: by && { by, direction }, ...slice });
    const rows = found?.rows.map(await summariser(db, kind)) ?? [];
    return { kind: describe(kind), rows, total: found?.total ?? 0, ...slice };
  },
});

export type ContentRow = OutputOf<typeof listContent>["rows"][number];
