import { readdir } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";

export const pdf = Buffer.from(
  "%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF",
);
export const html = Buffer.from("<!doctype html><script>document.title = 'ran'</script>");
export const svg = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>',
);

export const blankPicture = (width = 600, height = 400) =>
  sharp({ create: { width, height, channels: 3, background: "#f4ae2b" } });

export const fileOf = (bytes, name = "upload", type = "") => new File([bytes], name, { type });

/** The names of everything that a site has in storage. */
export const storedNames = (dataDir) => readdir(join(dataDir, "files")).catch(() => []);
