import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";
import { shippedPath } from "~/platform/shipped-files";
import { printTable } from "./print-table";
import type { Site } from "./site";

const acceptEncoding = "Accept-Encoding: gzip, deflate, br";

async function requestsPerSecond(url: string, seconds: number, options: string[] = []) {
  const args = ["-t1", "-c16", `-d${seconds}s`, "-H", acceptEncoding, ...options, url];
  const { stdout } = await promisify(execFile)("wrk", args);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
}

/** The yardstick: Node's own server sending 30 KB and doing nothing else. */
async function bareRequestsPerSecond(seconds: number): Promise<number> {
  const body = Buffer.alloc(30 * 1024, "x");
  const server = createServer((_request, response) => response.end(body)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  await requestsPerSecond(url, 1);
  return requestsPerSecond(url, seconds).finally(() => server.close());
}

export async function measureThroughput(site: Site, seconds: number): Promise<void> {
  const uncached = ["-s", shippedPath("bench/distinct-searches.lua")];
  const cases: [name: string, path: string, target: number, options?: string[]][] = [
    ["Home, repeated", "/", 60],
    ["List, repeated", "/courses", 60],
    ["Detail, repeated", "/courses/courseDetails/3", 60],
    ["Search, never cached", "/courses", 0.5, uncached],
    ["Logged-in page", "/account/profile", 0.5, ["-H", `Cookie: ${site.ownerCookie}`]],
  ];

  const bare = await bareRequestsPerSecond(seconds);
  const rows = [["Bare server", bare.toFixed(0), "100%", ""]];
  for (const [name, path, target, options] of cases) {
    await requestsPerSecond(site.url + path, seconds, options);
    const rate = await requestsPerSecond(site.url + path, seconds, options);
    rows.push([name, rate.toFixed(0), `${((rate / bare) * 100).toFixed(2)}%`, `${target}%`]);
  }
  printTable(["Throughput", "Requests a second", "Share of bare", "Target"], rows);

  const status = await readFile(`/proc/${site.pid}/status`, "utf8").catch(() => "");
  const kilobytes = /VmRSS:\s*(\d+)/.exec(status)?.[1];
  if (kilobytes)
    console.log(
      `Memory after the load: ${Math.round(Number(kilobytes) / 1024)} MB (target 250 MB)`,
    );
}
