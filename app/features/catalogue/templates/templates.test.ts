import { expect } from "vitest";
import { test } from "../../../../tests/support/operations";
import { findItem } from "../find-item.server";
import { getTemplate } from "./get-template.server";
import { searchTemplates } from "./search-templates.server";

const idsOf = ({ rows }) => rows.map(({ id }) => id);

test("templates are found by title or category, in either language", async ({ run }) => {
  expect(idsOf(await run(searchTemplates, { q: "RESTAURANT" }))).toEqual([3]);
  expect(idsOf(await run(searchTemplates, { q: "फिटनेस" }))).toEqual([4]);
  expect(idsOf(await run(searchTemplates, { category: "E-Commerce" }))).toEqual([2]);
  expect(idsOf(await run(searchTemplates, { category: "food", q: "shop" }))).toEqual([]);
  expect(idsOf(await run(searchTemplates, { q: "%" }))).toEqual([]);
});

test("a draft cannot be listed, opened or asked about", async ({ run, db }) => {
  await db.updateTable("templates").set({ status: "draft" }).where("id", "=", 1).execute();
  expect(idsOf(await run(searchTemplates))).toEqual([2, 3, 4, 5, 6, 7]);
  await expect(run(getTemplate, { id: 1 })).rejects.toMatchObject({ code: "not_found" });
  expect(await findItem(db, { kind: "template", id: 1 })).toBeUndefined();
});
