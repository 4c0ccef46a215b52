import { withSource } from "../../scripts/with-source.js";
import { createDataFolder } from "./data-folders";

/** Prepares the site that every test gets a copy of. Vitest and Playwright both start here. */
export default async function globalSetup() {
  const { folder, database, settings, remove } = await createDataFolder({ empty: true });
  await withSource("tests/support/prepare-template.ts", (module) =>
    module.prepareTemplate(settings),
  );
  process.env.TEST_TEMPLATE = JSON.stringify({ folder, database });
  return remove;
}
