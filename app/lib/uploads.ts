import { limits } from "./limits";

const pictureTypes = ["image/jpeg", "image/png", "image/webp", "image/avif", "image/gif"];

/** What each kind of upload may be, for the browser's file picker and the server's check alike. */
export const uploadKinds = {
  picture: { types: pictureTypes, maxBytes: limits.pictureBytes },
  document: { types: ["application/pdf", ...pictureTypes], maxBytes: limits.documentBytes },
};
export type UploadKind = keyof typeof uploadKinds;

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
