import { z } from "zod";
import { formatMegabytes, limits } from "~/lib/limits";
import { type UploadKind, uploadKinds } from "~/lib/uploads";
import { m } from "~/paraglide/messages.js";

/** A form sends a file field that was left alone as blank text or as a file without a name. */
function chosenFile(value: unknown): unknown {
  const isBlank = value instanceof File ? !value.name && !value.size : !value;
  return isBlank ? undefined : value;
}

/** An upload, checked by size. Its content is checked when it is staged. */
export function upload(kind: UploadKind) {
  const { maxBytes } = uploadKinds[kind];
  return z
    .file({ error: () => m.upload_not_file() })
    .min(1, { error: () => m.upload_empty() })
    .max(maxBytes, { error: () => m.upload_too_large({ limit: formatMegabytes(maxBytes) }) });
}

export function optionalUpload(kind: UploadKind) {
  return z.preprocess(chosenFile, upload(kind).optional()).optional();
}

/** A command's `maxBytes`: room for the form's text, yet a refusal still names the file's limit. */
export function bodyBytesWith(kind: UploadKind): number {
  return uploadKinds[kind].maxBytes + limits.bodyBytes - 1;
}
