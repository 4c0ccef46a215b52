// The built program, run as its users run it. For the tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { root } from "./prepare.js";

/** @typedef {Record<string, string | undefined>} Settings */

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * From the data folder and with none of the developer's settings, so that no `.env` has a say.
 * @param {string[]} args
 * @param {Settings} settings
 */
function launch(args, settings, keepLog = true) {
  const child = spawn(process.execPath, [join(root, "bin/pathshala.js"), ...args], {
    env: { PATH: process.env.PATH, ...settings },
    cwd: settings.DATA_DIR,
  });
  const printed = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    printed.stdout += chunk;
  });
  child.stderr.setEncoding("utf8").on("data", (chunk) => {
    printed.stderr = keepLog ? printed.stderr + chunk : chunk;
  });
  return { child, printed, ended: once(child, "close").then(([status]) => status) };
}

/** @param {string[]} args @param {Settings} settings */
export async function runCommand(args, settings, stdin = "") {
  const { child, printed, ended } = launch(args, settings);
  child.stdin.end(stdin);
  return { status: await ended, ...printed };
}

/** @param {Settings} settings */
export async function startServer(settings, { keepLog = true } = {}) {
  const PORT = settings.PORT ?? String(await freePort());
  const { child, printed, ended } = launch(["start"], { ...settings, PORT }, keepLog);
  while (!printed.stdout.includes("is running")) {
    const hasEnded = await Promise.race([
      once(child.stdout, "data").then(() => false),
      ended.then(() => true),
    ]);
    if (hasEnded) throw new Error(`The server ended:\n${printed.stderr}`);
  }
  return {
    url: `http://localhost:${PORT}`,
    pid: child.pid,
    settings,
    printed,
    /** @param {NodeJS.Signals} signal */
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}
