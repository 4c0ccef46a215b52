import { printTable } from "./print-table";
import type { Site } from "./site";
import { timedPaths } from "./timed-paths";

const [warmUps, rounds] = [5, 40];
let sent = 0;

/** Milliseconds for one request at a time, each made unique so that the page cache has no part in it. */
async function timesOf(site: Site, path: string): Promise<{ median: number; p95: number }> {
  const times: number[] = [];
  for (let round = 0; round < warmUps + rounds; round++) {
    const url = new URL(path, site.url);
    url.searchParams.set("n", String(sent++));
    const started = performance.now();
    const response = await fetch(url, {
      headers: { cookie: site.ownerCookie },
      redirect: "manual",
    });
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    if (round >= warmUps) times.push(performance.now() - started);
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(times.length * share) - 1] ?? Number.NaN;
  return { median: at(0.5), p95: at(0.95) };
}

export async function measureLatency(site: Site): Promise<void> {
  const results = [];
  for (const path of timedPaths) results.push({ path, ...(await timesOf(site, path)) });
  results.sort((a, b) => b.p95 - a.p95);
  printTable(
    ["Uncached, one at a time, slowest first", "Median ms", "p95 ms (target 50)"],
    results.map(({ path, median, p95 }) => [path, median.toFixed(1), p95.toFixed(1)]),
  );
}
