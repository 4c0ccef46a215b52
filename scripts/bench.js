import { ensureBuilt } from "./prepare.js";
import { ensureBrowser, findProgram, installWithApt } from "./system-packages.js";

ensureBuilt();
ensureBrowser();
if (!findProgram("wrk") && !installWithApt("wrk")) {
  console.error("The benchmark needs wrk on PATH. Install it with your package manager.");
  process.exit(1);
}
const { withSource } = await import("./with-source.js");
await withSource("bench/run.ts", ({ runBenchmark }) => runBenchmark(process.argv));
