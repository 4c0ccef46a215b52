// The built program, run as its users run it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";

const bin = fileURLToPath(new URL("../../bin/pathshala.js", import.meta.url));

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** From the data folder and with none of the developer's settings, so no `.env` reaches a test. */
function launch(args, settings) {
  const env = { PATH: process.env.PATH, ...settings };
  const child = spawn(process.execPath, [bin, ...args], { env, cwd: settings.DATA_DIR });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      printed[stream] += chunk;
    });
  }
  return { child, printed, ended: once(child, "close").then(([status]) => status) };
}

export async function runCommand(args, settings, stdin = "") {
  const { child, printed, ended } = launch(args, settings);
  child.stdin.end(stdin);
  return { status: await ended, ...printed };
}

export async function startServer(settings) {
  const port = settings.PORT ?? (await freePort());
  const { child, printed, ended } = launch(["start"], { ...settings, PORT: port });
  const failed = ended.then(() =>
    Promise.reject(new Error(`The server ended:\n${printed.stderr}`)),
  );
  failed.catch(() => {});
  while (!printed.stdout.includes("is running"))
    await Promise.race([once(child.stdout, "data"), failed]);

  return {
    url: `http://localhost:${port}`,
    settings,
    printed,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}
