import { expect } from "vitest";
import { getContent } from "~/workflows/editing/get-content.server";
import { listContent } from "~/workflows/editing/list-content.server";
import { saveContent } from "~/workflows/editing/save-content.server";
import { test as base } from "./operations";

export const test = base.extend({
  asAdmin: ({ run }, use) => use((operation, input) => run(operation, input, { as: "admin" })),

  /** Opens an item, or a new one, changes some of its fields and saves it. */
  edit: ({ asAdmin }, use) =>
    use(async (kind, id, changes, more = {}) => {
      const { value, revision } = await asAdmin(getContent, { kind, id });
      return asAdmin(saveContent, { kind, id, revision, value: { ...value, ...changes }, ...more });
    }),

  rowsOf: ({ asAdmin }, use) =>
    use(async (kind, input = {}) => {
      const all = [];
      for (let page = 1; ; page++) {
        const { rows, total } = await asAdmin(listContent, { kind, page, ...input });
        all.push(...rows);
        if (all.length >= total) return all;
      }
    }),
});

/** The least that a course, package, product or template needs. */
export const listing = (title) => ({
  title: { en: title },
  summary: { en: "In short" },
  description: { en: "<p>At length.</p>" },
  categoryId: "1",
  pricePaise: "14,999.50",
});

/** Matches the error that refuses one field. */
export const refusal = (field) => ({ status: 422, fields: { [field]: [expect.any(String)] } });
