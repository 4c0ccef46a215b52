import { createRequire } from "node:module";
import { z } from "zod";
import { iconPattern } from "~/lib/covers";
import { text } from "~/lib/fields";
import { query } from "~/platform/operation";

const require = createRequire(import.meta.url);
const mostIcons = 24;

function everyIcon() {
  const symbols: Record<string, string[]> = require("lucide-static/tags.json");
  const brands: { slug: string; title: string }[] = require("simple-icons/icons.json");
  return [
    ...Object.entries(symbols).map(([name, tags]) => ({
      icon: `lucide:${name}`,
      title: name.replaceAll("-", " "),
      tags,
    })),
    ...brands.map(({ slug, title }) => ({ icon: `simple-icons:${slug}`, title, tags: [slug] })),
  ].filter(({ icon }) => iconPattern.test(icon));
}

export const searchIcons = query({
  name: "search-icons",
  summary: "Find icons for a cover by subject or brand, best match first",
  access: "content:edit",
  input: z.object({ q: text() }),
  async run({ q }) {
    const wanted = q.toLowerCase().replaceAll("-", " ");
    const matches = everyIcon().flatMap(({ icon, title, tags }) => {
      const name = title.toLowerCase();
      const rank = [
        name === wanted,
        name.startsWith(wanted),
        tags.includes(wanted),
        [name, ...tags].some((word) => word.includes(wanted)),
      ].indexOf(true);
      return rank < 0 ? [] : { icon, title, rank };
    });
    return matches
      .sort((a, b) => a.rank - b.rank || a.title.length - b.title.length)
      .slice(0, mostIcons)
      .map(({ icon, title }) => ({ icon, title }));
  },
});
