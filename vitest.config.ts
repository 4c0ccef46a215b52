import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "~": fileURLToPath(new URL("./app", import.meta.url)) } },
  test: {
    include: ["{app,server,tests}/**/*.test.ts"],
    globalSetup: "tests/support/global-setup.ts",
    setupFiles: "tests/support/seed-properties.ts",
    // Every test has a database of its own, so files can share their modules, which is much faster.
    isolate: false,
    testTimeout: 60_000,
  },
});
