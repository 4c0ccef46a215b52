// Runs before anything is installed, so it may use Node's own modules only.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const buildInputs = [
  ...["app", "server", "messages", "public", "project.inlang/settings.json"],
  ...[
    "scripts/build.js",
    "scripts/messages.js",
    "vite.config.ts",
    "react-router.config.ts",
    "package-lock.json",
  ],
];

/**
 * Runs a shell command in the project's folder, and exits with its status if it fails.
 * @param {string} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, options) {
  const { status, stderr } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: "inherit",
    ...options,
  });
  if (status === 0) return;
  if (stderr) console.error(String(stderr));
  console.error(`Stopped, because this failed: ${command}`);
  process.exit(status ?? 1);
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (path === join(root, "app", "paraglide")) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Runs a step unless the stamp file says that it has been run on these very inputs.
 * @param {{ inputs: string[], stamp: string, notice: string, command: string }} step
 */
function runIfStale({ inputs, stamp, notice, command }) {
  const hash = createHash("sha1");
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input)))) {
    hash.update(file.slice(root.length)).update(readFileSync(file));
  }
  const fingerprint = hash.digest("hex");
  const stampFile = join(root, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === fingerprint) return;

  console.error(notice);
  // Standard output stays clean for commands whose result is piped.
  run(command, { stdio: ["ignore", 2, 2] });
  writeFileSync(stampFile, fingerprint);
}

export function ensureInstalled() {
  runIfStale({
    inputs: ["package-lock.json"],
    stamp: "node_modules/.pathshala-installed",
    notice:
      "Installing packages. Where no ready-made SQLite binary can be fetched it is compiled, which takes a minute or two.",
    command: "npm ci --include=dev --no-audit --no-fund",
  });
}

export function ensureBuilt() {
  ensureInstalled();
  runIfStale({
    inputs: buildInputs,
    stamp: "build/.pathshala-built",
    notice: "Building Pathshala.",
    command: "npm run --silent build",
  });
}
