// For a command's `prepare`. Each gives a key, which `run` must pass to `keepFile` or `holdUpload`.
import { invalidField } from "~/lib/errors";
import { pictureName, uploadKinds } from "~/lib/uploads";
import { m } from "~/paraglide/messages.js";
import type { Context } from "../operation";
import { newFileKey, stageFile } from "./lifecycle";
import { type PictureSizes, resizePicture } from "./resize-picture";

interface Upload {
  file: File;
  /** The form's field, which a refusal names. */
  field: string;
}

const wrongType = { picture: m.upload_not_picture, document: m.upload_not_document };

/** Wide enough to read the small print of a photographed card. */
const scanSizes = { widths: [2400] };

/** A picture that anyone who has its address may see; see `pictureUrl`. */
export async function stagePicture(context: Context, upload: Upload, sizes: PictureSizes) {
  const { bytes } = await readChecked(upload, "picture");
  const copies = await resizePicture(bytes, upload.field, sizes);
  return stageCopies(context, copies, { isPublic: true });
}

/** A PDF or a picture that opens only by `privateLink`. */
export async function stageDocument(context: Context, upload: Upload) {
  const { bytes, mime, ext } = await readChecked(upload, "document");
  if (mime.startsWith("image/")) {
    const copies = await resizePicture(bytes, upload.field, scanSizes);
    return stageCopies(context, copies, { isPublic: false });
  }
  const key = newFileKey();
  const objects = [{ name: `${key}.${ext}`, bytes }];
  await stageFile(context, { key, contentType: mime, isPublic: false, objects });
  return key;
}

/** A file of any type, which is only ever sent as a download, by `privateLink`. */
export async function stageDownload(context: Context, file: File) {
  const key = newFileKey();
  const extension = /\.[a-z\d]{1,10}$/i.exec(file.name)?.[0] ?? "";
  const objects = [{ name: key + extension, bytes: new Uint8Array(await file.arrayBuffer()) }];
  const contentType = "application/octet-stream";
  await stageFile(context, { key, contentType, isPublic: false, objects });
  return key;
}

/** Goes by content alone: a file's name and declared type are the sender's to choose. */
async function readChecked({ file, field }: Upload, kind: keyof typeof wrongType) {
  const { fileTypeFromBuffer } = await import("file-type");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Every accepted type shows itself at once, and an archive is then never unpacked to be named.
  const type = await fileTypeFromBuffer(bytes.subarray(0, 4100)).catch(() => undefined);
  if (type && uploadKinds[kind].types.includes(type.mime)) return { ...type, bytes };
  throw invalidField(field, wrongType[kind]());
}

async function stageCopies(
  context: Context,
  copies: { width: number; bytes: Uint8Array }[],
  { isPublic }: { isPublic: boolean },
) {
  const key = newFileKey();
  const objects = copies.map(({ width, bytes }) => ({ name: pictureName(key, width), bytes }));
  await stageFile(context, { key, contentType: "image/webp", isPublic, objects });
  return key;
}
