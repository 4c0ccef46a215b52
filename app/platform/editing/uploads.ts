import { invalidFields } from "~/lib/errors";
import type { FormValue, UploadedFile } from "~/lib/field-spec";
import { pictureKey } from "~/lib/uploads";
import { claimUpload, discardFile } from "../files/lifecycle";
import type { Context } from "../operation";
import { type Fields, filledFields } from "./field";

function uploadsIn(fields: Fields, form: FormValue) {
  const uploads = new Map<string, { path: string; kind: "picture" | "download" }>();
  for (const { path, field, value } of filledFields(fields, form)) {
    const picture = field.spec.kind === "picture" && pictureKey(value as string);
    const download = field.spec.kind === "file" && (value as UploadedFile).key;
    if (picture) uploads.set(picture, { path, kind: "picture" });
    if (download) uploads.set(download, { path, kind: "download" });
  }
  return uploads;
}

/** Keeps the uploads that a change brings, and discards those that it drops. */
export async function settleUploads(
  context: Context,
  fields: Fields,
  change: { from: FormValue; to: FormValue },
): Promise<void> {
  const [before, after] = [uploadsIn(fields, change.from), uploadsIn(fields, change.to)];
  const gone = [];
  for (const [key, { path, kind }] of after) {
    if (before.has(key) || (await claimUpload(context, key, kind))) continue;
    gone.push({ path: [path], message: "This upload is no longer kept. Upload it again" });
  }
  if (gone.length > 0) throw invalidFields(gone);
  for (const key of before.keys()) if (!after.has(key)) await discardFile(context, key);
}
