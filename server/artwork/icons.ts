import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { iconPattern } from "~/lib/covers";
import { type SocialNetwork, socialNetworks } from "~/lib/social-networks";

const { resolve } = createRequire(import.meta.url);

const sets: Record<string, { folder: string; paint: string }> = {
  "simple-icons": { folder: "simple-icons/icons", paint: 'fill="currentColor"' },
  lucide: {
    folder: "lucide-static/icons",
    paint:
      'fill="none" stroke="currentColor" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"',
  },
};

/** An icon's shapes on a 24-unit square, in `currentColor`; `undefined` if there is no such icon. */
export async function iconShapes(icon: string): Promise<string | undefined> {
  const [, setName = "", name] = iconPattern.exec(icon) ?? [];
  const set = sets[setName];
  if (!set) return undefined;
  try {
    const svg = await readFile(resolve(`${set.folder}/${name}.svg`), "utf8");
    const shapes = svg.replace(/^[\s\S]*?<svg[^>]*>|<title>.*?<\/title>|<\/svg>/g, "");
    return `<g ${set.paint}>${shapes.trim()}</g>`;
  } catch {
    return undefined;
  }
}

/** Neither icon set has LinkedIn, so this is a plain "in". */
const linkedIn =
  '<g fill="none" stroke="currentColor" stroke-width="4.2"><path d="M3.5 8.5V23M11.5 8.5V23m0-7.5c0-6.5 9.3-6.8 9.3-.5v8"/><circle cx="3.5" cy="3.5" r=".5"/></g>';

async function socialSymbol(network: SocialNetwork): Promise<string> {
  const slug = network === "twitter" ? "x" : network;
  const shapes = network === "linkedin" ? linkedIn : await iconShapes(`simple-icons:${slug}`);
  return `<symbol id="${network}" viewBox="0 0 24 24">${shapes}</symbol>`;
}

export async function drawSocialIcons(): Promise<string> {
  const symbols = await Promise.all(socialNetworks.map(socialSymbol));
  return `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join("")}</svg>`;
}
