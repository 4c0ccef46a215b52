import { defineConfig } from "@playwright/test";
import { browserOptions } from "./scripts/system-packages.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  globalSetup: "./tests/support/global-setup.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  workers: 2,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: browserOptions(), actionTimeout: 20_000, screenshot: "only-on-failure" },
});
