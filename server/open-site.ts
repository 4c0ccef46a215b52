import { existsSync } from "node:fs";
import { type App, openApp } from "~/platform/app";
import { internalCaller } from "~/platform/caller";
import { type Config, loadConfig } from "~/platform/config";
import { perform } from "~/platform/perform";
import { loadStarterContent } from "~/workflows/load-starter-content.server";

/** The environment wins over `.env`. */
function configFromEnvironment(): Config {
  if (existsSync(".env")) process.loadEnvFile(".env");
  return loadConfig(process.env);
}

/** Opens the site's data, and prepares it first if it is new. Every command starts here. */
export async function openSite(config = configFromEnvironment()): Promise<App> {
  const app = await openApp(config);
  try {
    await perform(loadStarterContent, {}, internalCaller(app));
    return app;
  } catch (error) {
    await app.close();
    throw error;
  }
}
