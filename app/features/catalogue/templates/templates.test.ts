import { expect } from "vitest";
import { test } from "../../../../tests/support/operations";
import { startStandInSite } from "../../../../tests/support/stand-in-site";
import { findItem } from "../find-item.server";
import { getTemplate } from "./get-template.server";
import { searchTemplates } from "./search-templates.server";
import { setTemplatePreview } from "./set-template-preview.server";

const asAdmin = { as: "admin" };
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

test("only those who edit content may set a preview", async ({ run }) => {
  await expect(run(setTemplatePreview, { id: 1 })).rejects.toMatchObject({ status: 401 });
  await expect(run(setTemplatePreview, { id: 1 }, { as: "counsellor" })).rejects.toMatchObject({
    status: 403,
  });
  expect((await run(getTemplate, { id: 1 })).preview.canBeFramed).toBe(true);
});

test("a page of this site is kept as a path, and a blank clears it", async ({ run, app }) => {
  const path = "/samples/sites/gym.html";
  const version = app.contentVersion.current;
  await run(setTemplatePreview, { id: 1, url: ` ${app.config.publicUrl}${path} ` }, asAdmin);
  expect((await run(getTemplate, { id: 1 })).preview).toEqual({ url: path, canBeFramed: true });
  expect(app.contentVersion.current).toBeGreaterThan(version);

  await run(setTemplatePreview, { id: 1, url: "" }, asAdmin);
  expect((await run(getTemplate, { id: 1 })).preview).toBeNull();
});

test("an address that cannot be framed is stored with the reason", async ({ run }) => {
  const site = await startStandInSite();
  for (const [scheme, verdict] of Object.entries({ http: "not_https", https: "not_public" })) {
    const url = `${scheme}://127.0.0.1:${site.port}/`;
    const saved = await run(setTemplatePreview, { id: 1, url }, asAdmin);
    expect(saved.preview).toEqual({ url, verdict });
    expect((await run(getTemplate, { id: 1 })).preview).toEqual({ url, canBeFramed: false });
  }
  expect(site.connections).toBe(0);
});

test("what is no web address, or holds a password, is refused", async ({ run }) => {
  const host = `127.0.0.1:${(await startStandInSite()).port}`;
  const typed = ["javascript:void 0", host, `//${host}`, `/\\${host}`, `https://me:pw@${host}`];
  for (const url of typed) {
    await expect(run(setTemplatePreview, { id: 1, url }, asAdmin), url).rejects.toMatchObject({
      fields: { url: [expect.any(String)] },
    });
  }
  await expect(run(setTemplatePreview, { id: 99 }, asAdmin)).rejects.toMatchObject({ status: 404 });
});
