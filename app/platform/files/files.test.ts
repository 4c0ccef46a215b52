import sharp from "sharp";
import { expect } from "vitest";
import { z } from "zod";
import { addSeconds } from "~/lib/dates";
import { limits } from "~/lib/limits";
import { pictureName } from "~/lib/uploads";
import { test } from "../../../tests/support/operations";
import { blankPicture, fileOf, html, pdf, storedNames, svg } from "../../../tests/support/uploads";
import { internalCaller } from "../caller";
import { command } from "../operation";
import { discardFile, keepFile, sweepFiles } from "./lifecycle";
import { privateLink, sendPicture, sendPrivateFile } from "./send-file";
import { stageDocument, stagePicture } from "./stage-upload";
import { optionalUpload } from "./upload-rules";

const declared = { name: "test", summary: "", access: "internal" };
const internal = { as: "internal" };
const later = () => addSeconds(new Date(), 3600);

const upload = (kind) =>
  command({
    ...declared,
    input: z.object({ file: optionalUpload(kind), fail: z.boolean().optional() }),
    prepare: ({ file }, context) =>
      kind === "picture"
        ? stagePicture(context, { file, field: "file" }, { widths: [100, 300, 900] })
        : stageDocument(context, { file, field: "file" }),
    async run({ fail }, context, key) {
      await keepFile(context, key);
      if (fail) throw new Error("Failed on purpose");
      return key;
    },
  });
const [addPicture, addDocument] = [upload("picture"), upload("document")];

const discard = command({
  ...declared,
  input: z.object({ key: z.string(), fail: z.boolean().optional() }),
  async run({ key, fail }, context) {
    await discardFile(context, key);
    if (fail) throw new Error("Failed on purpose");
  },
});

const jpeg = async () => fileOf(await blankPicture().jpeg().toBuffer());
const refusal = (message) => ({ fields: { file: [expect.stringContaining(message)] } });

test("a phone's photo is stored upright at each width, without its location", async ({
  app,
  run,
}) => {
  const photo = await blankPicture(600, 400)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "22/1 43/1 0/1" } })
    .jpeg()
    .toBuffer();
  expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });
  const key = await run(addPicture, { file: fileOf(photo, "photo.txt", "text/plain") }, internal);

  const sizes = [];
  for (const width of [100, 300, 900]) {
    const response = await sendPicture(app, pictureName(key, width));
    expect(response.headers.get("cache-control")).toContain("immutable");
    const stored = await sharp(await response.arrayBuffer()).metadata();
    expect([stored.format, stored.exif, stored.xmp]).toEqual(["webp", undefined, undefined]);
    sizes.push(`${stored.width}x${stored.height}`);
  }
  expect(sizes).toEqual(["100x150", "300x450", "400x600"]);
});

test("grey, see-through, 16-bit, print-coloured and very long pictures are all taken", async ({
  run,
}) => {
  const pictures = [
    blankPicture().toColourspace("b-w").png(),
    blankPicture().ensureAlpha(0.5).toColourspace("rgb16").png(),
    blankPicture().toColourspace("cmyk").jpeg(),
    blankPicture(20, 20_000).png(),
    blankPicture(40, 40).gif(),
    blankPicture(40, 40).avif({ effort: 0 }),
  ];
  for (const picture of pictures) {
    const file = fileOf(await picture.toBuffer());
    await expect(run(addPicture, { file }, internal)).resolves.toMatch(/^[\da-f]{32}$/);
  }
});

test("disguised, damaged and oversize files are refused by name, and nothing is stored", async ({
  app,
  run,
}) => {
  const whole = await blankPicture().png().toBuffer();
  const huge = await blankPicture(10_000, 5001).png({ compressionLevel: 1 }).toBuffer();
  const cases = [
    [addDocument, fileOf(html, "card.pdf", "application/pdf"), "not a PDF"],
    [addDocument, fileOf(svg, "card.png", "image/png"), "not a PDF"],
    [addPicture, fileOf(svg, "me.svg", "image/svg+xml"), "not a JPEG"],
    [addPicture, fileOf(pdf, "me.jpg", "image/jpeg"), "not a JPEG"],
    [addPicture, fileOf(whole.subarray(0, whole.length / 2)), "damaged"],
    [addPicture, fileOf(""), "empty"],
    [addPicture, "me.jpg", "Attach one file"],
    [addPicture, fileOf(huge), "50 megapixels"],
    [addDocument, fileOf(huge), "50 megapixels"],
    [addPicture, fileOf(Buffer.alloc(limits.pictureBytes + 1)), "15 MB"],
    [addDocument, fileOf(Buffer.alloc(limits.documentBytes + 1)), "20 MB"],
  ];
  for (const [operation, file, message] of cases) {
    await expect(run(operation, { file }, internal)).rejects.toMatchObject(refusal(message));
  }
  expect(await storedNames(app.config.dataDir)).toEqual([]);
});

test("the upload of a failed command is swept away, and a kept one never is", async ({
  app,
  run,
}) => {
  const key = await run(addDocument, { file: fileOf(pdf) }, internal);
  await expect(run(addPicture, { file: await jpeg(), fail: true }, internal)).rejects.toThrow();

  // As far as the sweeper can tell, the command may still be running.
  await sweepFiles(app);
  expect(await storedNames(app.config.dataDir)).toHaveLength(4);
  await sweepFiles(app, later());
  expect(await storedNames(app.config.dataDir)).toEqual([`${key}.pdf`]);
  expect(await app.db.selectFrom("files").select("key").execute()).toEqual([{ key }]);
});

test("a discarded file goes only if its command commits", async ({ app, run }) => {
  const key = await run(addPicture, { file: await jpeg() }, internal);
  const status = async () => (await sendPicture(app, pictureName(key, 100))).status;

  await expect(run(discard, { key, fail: true }, internal)).rejects.toThrow();
  await sweepFiles(app, later());
  expect(await status()).toBe(200);

  await run(discard, { key }, internal);
  expect(await status()).toBe(404);
  await sweepFiles(app);
  expect(await storedNames(app.config.dataDir)).toEqual([]);
});

test("a private file opens only by a fresh link, for the login that it was made for", async ({
  app,
  run,
}) => {
  const key = await run(addDocument, { file: await jpeg() }, internal);
  const [name] = await storedNames(app.config.dataDir);
  for (const guess of [name, "../secret.key", `${key}-1.webp`]) {
    expect((await sendPicture(app, guess)).status).toBe(404);
  }

  const ticketAt = (now) =>
    privateLink({ config: app.config, now, actor: { userId: "a" } }, key, "पहचान").split("=")[1];
  const open = (userId, ticket) =>
    sendPrivateFile({ ...internalCaller(app), actor: async () => userId && { userId } }, ticket);
  const fresh = ticketAt(new Date());

  const { headers } = await open("a", fresh);
  expect(decodeURI(headers.get("content-disposition"))).toBe(
    "attachment; filename*=UTF-8''पहचान.webp",
  );
  expect((await open("b", fresh)).status).toBe(404);
  expect((await open(null, fresh)).status).toBe(404);
  expect((await open("a", fresh.slice(4))).status).toBe(404);
  expect((await open("a", ticketAt(addSeconds(new Date(), -61)))).status).toBe(404);
});
