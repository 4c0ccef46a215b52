import { ensureBuilt, run } from "./prepare.js";
import { ensureBrowser } from "./system-packages.js";

ensureBuilt();
ensureBrowser();
run("npm run --silent check");
run("npx vitest run");
run("npx playwright test");
