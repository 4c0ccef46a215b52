import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { getMimeType } from "hono/utils/mime";
import type { Selectable } from "kysely";
import type { Tables } from "~/db/tables";
import type { UploadedFile } from "~/lib/field-spec";
import type { App } from "~/platform/app";
import { asDownload, sendDownload } from "~/platform/files/send-file";
import { shippedPath } from "~/platform/shipped-files";

type Product = Pick<Selectable<Tables["products"]>, "status" | "pricePaise" | "file">;

const shippedFolder = "content/downloads";

/** The product's file, if anyone may have it for nothing. */
export function freeFileOf({ status, pricePaise, file }: Product): UploadedFile | null {
  return status === "published" && pricePaise === 0 ? file : null;
}

export function extensionOf(file: UploadedFile): string {
  return extname(file.name);
}

/** The title, less what file systems refuse, with the file's extension. */
export function downloadName(title: string, file: UploadedFile): string {
  return title.replace(/[\s"*/:<>?\\|]+/g, " ").trim() + extensionOf(file);
}

/** A name without a key is read from disk, so it must be one of ours and not any path. */
export function isUploadedOrShipped({ key, name }: UploadedFile): boolean {
  return key !== undefined || readdirSync(shippedPath(shippedFolder)).includes(name);
}

export async function sendProductFile(app: App, { key, name }: UploadedFile, saveAs: string) {
  if (key) return sendDownload(app, key, saveAs);
  const type = getMimeType(name) ?? "application/octet-stream";
  return new Response(await readFile(shippedPath(shippedFolder, name)), {
    headers: { "content-type": type, ...asDownload(saveAs) },
  });
}
