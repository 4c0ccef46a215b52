import { expect } from "vitest";
import { test } from "../../../tests/support/editing";
import { editables } from "./editables.server";
import { getContent } from "./get-content.server";
import { listContent } from "./list-content.server";
import { startPreview } from "./previews.server";

test("no two declarations share a name", () => {
  expect(new Set(editables.map(({ name }) => name)).size).toBe(editables.length);
});

test.for(editables.map((editable) => [editable.name, editable.store]))(
  "the starter content of %s is the same after a preview and a save",
  async ([kind, store], { asAdmin, edit, rowsOf, db }) => {
    const ids = store.isSingle ? [undefined] : (await rowsOf(kind)).map(({ id }) => id);
    expect(ids).not.toEqual([]);
    for (const id of ids) {
      const { value, revision } = await asAdmin(getContent, { kind, id });
      const { updatedAt: _, ...stored } = await store.read(db, id);
      await asAdmin(startPreview, { kind, id, value });
      const saved = await edit(kind, id, JSON.parse(JSON.stringify(value)));

      expect((await asAdmin(getContent, { kind, id })).value).toEqual(value);
      expect(await store.read(db, id)).toMatchObject(stored);
      expect(saved.revision).toBe(revision);
    }
  },
);

test("every list can be searched, filtered and sorted as it says", async ({ asAdmin }) => {
  for (const { name: kind, store } of editables.filter(({ store }) => !store.isSingle)) {
    const { total, rows } = await asAdmin(listContent, { kind });
    for (const key of store.sortKeys) {
      expect((await asAdmin(listContent, { kind, sort: `-${key}` })).total, kind).toBe(total);
    }
    const found = await asAdmin(listContent, {
      kind,
      q: rows[0].title.toUpperCase(),
      status: rows[0].status,
    });
    expect(found.rows, kind).toContainEqual(rows[0]);
    expect((await asAdmin(listContent, { kind, q: "%_nothing" })).total, kind).toBe(0);
  }
});
