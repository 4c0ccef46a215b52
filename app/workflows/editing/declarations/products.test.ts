import { expect } from "vitest";
import { getFreeDownload } from "~/features/catalogue/products/get-free-download.server";
import { sendProductFile } from "~/features/catalogue/products/product-files.server";
import { getTemplate } from "~/features/catalogue/templates/get-template.server";
import { uploadDownload } from "~/features/media/upload-download.server";
import { listing, refusal, test } from "../../../../tests/support/editing";
import { startStandInSite } from "../../../../tests/support/stand-in-site";
import { fileOf, pdf } from "../../../../tests/support/uploads";
import { getContent } from "../get-content.server";

test("an uploaded download is sent under the product's title, while it is free", async ({
  app,
  run,
  asAdmin,
  edit,
}) => {
  const file = await asAdmin(uploadDownload, { file: fileOf(pdf, "final (2).pdf") });
  const product = { ...listing("UI/UX: प्रमाणपत्र"), pricePaise: 0, file };
  const { id } = await edit("products", undefined, product, { status: "published" });

  const download = await run(getFreeDownload, { id });
  const send = () => sendProductFile(app, download.file, download.saveAs);
  const response = await send();
  expect(decodeURIComponent(response.headers.get("content-disposition"))).toBe(
    "attachment; filename*=UTF-8''UI UX प्रमाणपत्र.pdf",
  );
  expect(Buffer.from(await response.arrayBuffer())).toEqual(pdf);

  await edit("products", id, { pricePaise: 1 });
  expect(await run(getFreeDownload, { id })).toBeNull();
  await edit("products", id, { file: null });
  expect((await send()).status).toBe(404);
});

test("a file that was neither uploaded nor shipped is refused", async ({ edit }) => {
  for (const file of [{ name: "../company.yaml" }, { name: "a.pdf", key: "0".repeat(32) }]) {
    await expect(edit("products", 1, { file })).rejects.toMatchObject(refusal("file"));
  }
});

test("a page of this site is kept as a path, and a blank clears it", async ({ app, run, edit }) => {
  const path = "/samples/sites/gym.html";
  await edit("templates", 1, { previewUrl: ` ${app.config.publicUrl}${path} ` });
  expect((await run(getTemplate, { id: 1 })).preview).toEqual({ url: path, canBeFramed: true });
  await edit("templates", 1, { previewUrl: "" });
  expect((await run(getTemplate, { id: 1 })).preview).toBeNull();
});

test("an address that cannot be framed is saved, and staff are told why", async ({
  run,
  asAdmin,
  edit,
}) => {
  const site = await startStandInSite();
  const causes = { http: "does not start with https://", https: "not on the public internet" };
  for (const [scheme, cause] of Object.entries(causes)) {
    const url = `${scheme}://127.0.0.1:${site.port}/`;
    await edit("templates", 1, { previewUrl: url });
    expect((await run(getTemplate, { id: 1 })).preview).toEqual({ url, canBeFramed: false });
    expect(JSON.stringify(await asAdmin(getContent, { kind: "templates", id: 1 }))).toContain(
      cause,
    );
  }
  expect(site.connections).toBe(0);
});

test("what is no web address, or holds a password, is refused", async ({ edit }) => {
  const host = `127.0.0.1:${(await startStandInSite()).port}`;
  const typed = ["javascript:void 0", host, `//${host}`, `/\\${host}`, `https://me:pw@${host}`];
  for (const previewUrl of typed) {
    await expect(edit("templates", 1, { previewUrl }), previewUrl).rejects.toMatchObject(
      refusal("previewUrl"),
    );
  }
});
