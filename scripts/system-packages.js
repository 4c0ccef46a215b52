import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./prepare.js";

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Installs a Debian package where apt and root are at hand, and tells whether it did.
 * @param {string} name
 */
export function installWithApt(name) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`, {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
  return true;
}

/** The browser for tests and benchmarks. `undefined` stands for Playwright's own. */
function findBrowser() {
  return process.env.CHROMIUM_PATH ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

export function ensureBrowser() {
  if (!findBrowser() && !installWithApt("chromium")) run("npx playwright install chromium");
}

/** Playwright's options for launching it. */
export function browserOptions() {
  return {
    executablePath: findBrowser(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  };
}
