import { limits } from "./limits";

const pictureTypes = ["image/jpeg", "image/png", "image/webp", "image/avif", "image/gif"];

/** What each kind of upload may be, for the browser's file picker and the server's check alike. */
export const uploadKinds = {
  picture: { types: pictureTypes, maxBytes: limits.pictureBytes },
  document: { types: ["application/pdf", ...pictureTypes], maxBytes: limits.documentBytes },
  /** What a buyer gets, which may be of any type. */
  download: { types: [], maxBytes: limits.documentBytes },
  table: { types: [".csv", ".tsv", ".txt", ".xlsx"], maxBytes: limits.importBytes },
};
export type UploadKind = keyof typeof uploadKinds;

/** Staff send these as soon as they choose them, ahead of the form. */
export type HeldUploadKind = "picture" | "download";

/** How long a browser keeps an unsaved edit. */
export const draftDays = 7;

/** The site's own pictures are stored in each of these, and known by the widest's address. */
export const widestPicture = 1600;
export const pictureWidths = [400, 800, 1200, widestPicture];

export function pictureName(key: string, width: number): string {
  return `${key}-${width}.webp`;
}

/** The address of a public picture, at one of the widths that it was stored in. */
export function pictureUrl(key: string, width: number): string {
  return `/pictures/${pictureName(key, width)}`;
}

/** The key in an uploaded picture's address or name. A shipped picture has none. */
export function pictureKey(address: string): string | null {
  return address.match(/^(?:\/pictures\/)?([\da-f]{32})-\d+\.webp$/)?.[1] ?? null;
}

/** Lets a browser choose among the widths of one of the site's uploaded pictures. */
export function pictureSrcSet(address: string): string | undefined {
  const key = pictureKey(address);
  if (!key || address !== pictureUrl(key, widestPicture)) return undefined;
  return pictureWidths.map((width) => `${pictureUrl(key, width)} ${width}w`).join(", ");
}
