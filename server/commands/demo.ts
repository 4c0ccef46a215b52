import * as build from "virtual:react-router/server-build";
import { internalCaller } from "~/platform/caller";
import { loadConfig } from "~/platform/config";
import { perform } from "~/platform/perform";
import { createRequestListener } from "../http/request-listener";
import { openSite } from "../open-site";
import { describeLogins, issueLogins } from "../seed/issue-logins";
import { seededSize, seedSite } from "../seed/seed-site";
import { serve } from "../serve";

export async function demo(): Promise<void> {
  // Only where to listen, and never from `.env`: no real site's data, mail or keys are in reach.
  const { PORT, HOST, PUBLIC_URL, TRUST_PROXY, LOG_LEVEL = "warn" } = process.env;
  const settings = { PORT, HOST, PUBLIC_URL, TRUST_PROXY, LOG_LEVEL, DATA_DIR: "demo-data" };
  const app = await openSite(loadConfig(settings));
  try {
    const caller = internalCaller(app);
    if (!(await seededSize(app.db))) await perform(seedSite, { size: "small" }, caller);
    const logins = await perform(issueLogins, {}, caller);
    console.log(`\nThis demo's records are made up. To start afresh, delete ${app.config.dataDir}`);
    console.log(`Its passwords are new on every start:\n\n${describeLogins(logins)}`);
  } catch (error) {
    await app.close();
    throw error;
  }
  await serve(app, createRequestListener(app, build));
}
