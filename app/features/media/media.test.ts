import { expect } from "vitest";
import { addSeconds } from "~/lib/dates";
import { limits } from "~/lib/limits";
import { draftDays, pictureKey, pictureSrcSet } from "~/lib/uploads";
import { claimUpload, sweepFiles } from "~/platform/files/lifecycle";
import { sendPicture } from "~/platform/files/send-file";
import { test } from "../../../tests/support/operations";
import { blankPicture, fileOf, html, storedNames } from "../../../tests/support/uploads";
import { searchIcons } from "./search-icons.server";
import { uploadDownload } from "./upload-download.server";
import { uploadPicture } from "./upload-picture.server";

const admin = { as: "admin" };
const inDays = (days) => addSeconds(new Date(), days * 24 * 60 * 60);
const jpeg = async () => fileOf(await blankPicture().jpeg().toBuffer());

test("a picture shows at once in every width, outlives a draft, and goes if never saved", async ({
  app,
  run,
}) => {
  const { address } = await run(uploadPicture, { file: await jpeg() }, admin);
  await sweepFiles(app, inDays(draftDays));

  const names = pictureSrcSet(address).match(/\w+-\d+\.webp/g);
  expect(names).toHaveLength(4);
  for (const name of names) {
    const { status, headers } = await sendPicture(app, name);
    expect([status, headers.get("cache-control")]).toEqual([200, "no-store"]);
  }

  await sweepFiles(app, inDays(draftDays + 2));
  expect(await storedNames(app.config.dataDir)).toEqual([]);
});

test("an upload is claimed once, in time and as its own kind, and then stays", async ({
  app,
  db,
  run,
}) => {
  const key = pictureKey((await run(uploadPicture, { file: await jpeg() }, admin)).address);
  const claim = (kind, now = new Date()) => claimUpload({ db, now }, key, kind);

  expect(await claim("download")).toBe(false);
  expect(await claim("picture", inDays(draftDays + 2))).toBe(false);
  expect(await claim("picture", inDays(draftDays))).toBe(true);
  expect(await claim("picture")).toBe(false);

  await sweepFiles(app, inDays(365));
  expect(await storedNames(app.config.dataDir)).toHaveLength(4);
});

test("a download may be of any type and name, up to the limit", async ({ app, run }) => {
  const uploaded = await run(uploadDownload, { file: fileOf(html, "../सूची.html") }, admin);
  expect(uploaded).toMatchObject({ name: "../सूची.html", bytes: html.length });
  expect(await storedNames(app.config.dataDir)).toEqual([`${uploaded.key}.html`]);

  const file = fileOf(Buffer.alloc(limits.documentBytes + 1));
  await expect(run(uploadDownload, { file }, admin)).rejects.toMatchObject({
    fields: { file: [expect.stringContaining("20 MB")] },
  });
});

test("only those who edit the site may upload", async ({ run }) => {
  for (const operation of [uploadPicture, uploadDownload]) {
    const uploading = run(operation, { file: await jpeg() }, { as: "counsellor" });
    await expect(uploading).rejects.toMatchObject({ code: "forbidden" });
  }
});

test("icons are found by brand, by name and by subject", async ({ run }) => {
  const found = async (q) => (await run(searchIcons, { q }, admin)).map(({ icon }) => icon);
  expect((await found("Node.js"))[0]).toBe("simple-icons:nodedotjs");
  expect((await found("graduation-cap"))[0]).toBe("lucide:graduation-cap");
  expect(await found("justice")).toContain("lucide:scale");
  expect(await found("no such thing")).toEqual([]);
});
