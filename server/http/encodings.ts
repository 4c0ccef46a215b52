import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

export type Encoding = "br" | "gzip" | "identity";

// A middling quality: a third of a millisecond for a page, and within a tenth of the smallest size.
const brotliOptions = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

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
