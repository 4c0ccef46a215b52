import { join } from "node:path";
import { createServer, createServerModuleRunner } from "vite";
import { root } from "./prepare.js";

/**
 * Loads a TypeScript module of this project, with all that it imports, for the length of `use`.
 * @template Module
 * @param {string} path From the project's folder.
 * @param {(module: Module) => Promise<unknown>} use
 */
export async function withSource(path, use) {
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "~": join(root, "app") } },
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
    await use(await runner.import(join(root, path)));
  } finally {
    await vite.close();
  }
}
