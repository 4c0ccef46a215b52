import { watch } from "node:fs";
import { join } from "node:path";
import { ensureInstalled, root } from "./prepare.js";

ensureInstalled();
const { createServer, createServerModuleRunner } = await import("vite");
const { compileMessages } = await import("./messages.js");

await compileMessages();
let compiling = Promise.resolve();
watch(join(root, "messages"), { recursive: true }, () => {
  compiling = compiling.then(() => compileMessages({ cleanOutdir: false })).catch(console.error);
});

const vite = await createServer({ root, server: { middlewareMode: true } });
const runner = createServerModuleRunner(vite.environments.ssr, { hmr: { logger: false } });
const { serveInDevelopment } = await runner.import("/server/development.ts");
await serveInDevelopment(vite, runner);
