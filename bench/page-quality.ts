import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { freePort } from "../scripts/run-pathshala.js";
import { browserOptions } from "../scripts/system-packages.js";
import { printTable } from "./print-table";
import type { Site } from "./site";

const paths = ["/", "/courses", "/courses/courseDetails/1", "/hi"];
const runs = 3;

/** Lighthouse's own defaults: a mid-range phone on a slow 4G line, with an empty cache. */
async function audit(url: string, port: number) {
  const onlyCategories = ["performance", "accessibility", "seo"];
  const result = await lighthouse(url, { port, onlyCategories, logLevel: "error" });
  if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse failed on ${url}`);
  const { categories, audits } = result.lhr;

  const { items } = (audits["resource-summary"]?.details ?? { items: [] }) as {
    items: { resourceType: string; transferSize: number }[];
  };
  const kilobytes = (type: string) =>
    `${Math.round((items.find(({ resourceType }) => resourceType === type)?.transferSize ?? 0) / 1000)} KB`;
  const paint = audits["largest-contentful-paint"]?.numericValue ?? Number.NaN;
  return {
    paint,
    cells: [
      onlyCategories.map((name) => Math.round((categories[name]?.score ?? 0) * 100)).join(", "),
      `${(paint / 1000).toFixed(2)} s`,
      audits["cumulative-layout-shift"]?.numericValue?.toFixed(3) ?? "",
      ...["script", "font", "total"].map(kilobytes),
    ],
  };
}

export async function measurePageQuality(site: Site): Promise<void> {
  const port = await freePort();
  const options = browserOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, `--remote-debugging-port=${port}`],
  });
  const rows = [["Target", "98, 100, 100", "1.50 s", "0.020", "140 KB", "60 KB", "260 KB"]];
  try {
    for (const path of paths) {
      const audits = [];
      for (let run = 0; run < runs; run++) audits.push(await audit(site.url + path, port));
      const median = audits.sort((a, b) => a.paint - b.paint)[Math.floor(runs / 2)];
      rows.push([path, ...(median?.cells ?? [])]);
    }
  } finally {
    await browser.close();
  }
  printTable(
    ["First visit", "Speed, access, SEO", "Largest paint", "Shift", "Scripts", "Fonts", "In all"],
    rows,
  );
}
