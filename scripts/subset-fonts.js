// Regenerates app/ui/fonts/. The results are committed, so run this only to change the subsets.
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
// @ts-expect-error The package ships no types.
import subsetFont from "subset-font";
import { root } from "./prepare.js";

/** @param {number} first @param {number} last */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const latin = "anek-latin/files/anek-latin-latin-wght-normal.woff2";
const latinExtended = "anek-latin/files/anek-latin-latin-ext-wght-normal.woff2";
const devanagari = "anek-devanagari/files/anek-devanagari-devanagari-wght-normal.woff2";
const english = `${range(0x20, 0x7e)}\u00a0©·×éñçü–—‘’“”•…`;
const hindi = `${range(0x900, 0x96f)}\u200c\u200d`;

// Two fixed weights are smaller than the variable font, and a Latin one fits in one round trip.
const subsets = [
  ["latin-regular", latin, english, 400],
  ["latin-bold", latin, english, 650],
  ["rupee", latinExtended, "₹", { min: 400, max: 650 }],
  ["hindi-name", devanagari, "हिन्दी", 400],
  ["devanagari-regular", devanagari, hindi, 400],
  ["devanagari-bold", devanagari, hindi, 650],
];

const packages = join(root, "node_modules/@fontsource-variable");
const fonts = join(root, "app/ui/fonts");
for (const [name, source, text, wght] of subsets) {
  const font = await readFile(join(packages, String(source)));
  const subset = await subsetFont(font, text, { targetFormat: "woff2", variationAxes: { wght } });
  await writeFile(join(fonts, `anek-${name}.woff2`), subset);
}
await copyFile(join(packages, "anek-latin/LICENSE"), join(fonts, "LICENSE"));
