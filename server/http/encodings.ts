import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

export type Encoding = "br" | "gzip" | "identity";

// A middling quality is many times faster than the best, and a window the size of a page saves
// setting up 4 MB of memory for each.
const brotliOptions = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 17 },
};

export const encoders: Record<Encoding, (body: Buffer) => Promise<Buffer>> = {
  br: (body) => promisify(brotliCompress)(body, brotliOptions),
  gzip: promisify(gzip),
  identity: async (body) => body,
};

export function preferredEncoding(accepted = ""): Encoding {
  if (/\bbr\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(accepted)) return "br";
  return /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(accepted) ? "gzip" : "identity";
}

export function isCompressible(contentType: string | null): boolean {
  return /^text\/|json|xml|javascript/.test(contentType ?? "");
}
