import { expect } from "vitest";
import { brandSettings } from "~/features/company/company-settings.server";
import { test } from "../../tests/support/operations";
import { getGoLiveChecklist, tickGoLiveTask } from "./go-live.server";

test("the checklist follows the site's state and the owner's ticks", async ({ run, db }) => {
  const owner = { as: "owner" };
  const done = async () =>
    (await run(getGoLiveChecklist, {}, owner))
      .filter((step) => step.isDone)
      .map(({ title }) => title);
  expect(await done()).toEqual([]);

  await brandSettings.update(db, { logo: "/pictures/logo-1600.webp" });
  await run(tickGoLiveTask, { task: "backups", isDone: true }, owner);
  expect(await done()).toEqual(["Logo and brand colour", "Backups"]);
  await expect(run(tickGoLiveTask, { task: "mail", isDone: true }, owner)).rejects.toMatchObject({
    code: "invalid",
  });
});
