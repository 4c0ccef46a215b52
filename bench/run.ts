import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { measureLatency } from "./latency";
import { measurePageQuality } from "./page-quality";
import { startFilledSite } from "./site";
import { measureThroughput } from "./throughput";

const parts = { throughput: measureThroughput, latency: measureLatency, pages: measurePageQuality };

export async function runBenchmark(argv: string[]): Promise<void> {
  const { size, only, seconds } = new Command("npm run bench --")
    .description(
      "Measures a scratch site. Set BENCH_DATABASE_URL to an empty PostgreSQL database to use that.",
    )
    .addOption(new Option("--size <size>").choices(["small", "large"]).default("large"))
    .addOption(new Option("--only <parts...>").choices(Object.keys(parts)))
    .option("--seconds <seconds>", "length of each throughput run", Number, 5)
    .parse(argv)
    .opts<{ size: "small" | "large"; only?: string[]; seconds: number }>();

  const folder = await mkdtemp(join(tmpdir(), "pathshala-bench-"));
  const database = process.env.BENCH_DATABASE_URL;
  console.log(
    `${size} size, ${database ? "PostgreSQL" : "SQLite"}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
  );
  try {
    const site = await startFilledSite(size, { DATA_DIR: folder, DATABASE_URL: database ?? "" });
    try {
      for (const [name, measure] of Object.entries(parts)) {
        if (!only || only.includes(name)) await measure(site, seconds);
      }
    } finally {
      await site.stop();
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
