// The home page once staff have changed what was shipped.
import { json } from "~/db/columns";
import { expect, expectAccessible, test } from "../support/browser";
import { editContent } from "../support/edit-content";

test("YouTube hears nothing until its video is clicked", async ({ page, site }) => {
  await editContent(site, async (db) => {
    const { id, data } = await db
      .selectFrom("collectionItems")
      .selectAll()
      .where("collection", "=", "home-texts")
      .executeTakeFirstOrThrow();
    const edited = json({ ...data, video: "https://youtu.be/aB3-dE_6789" });
    await db.updateTable("collectionItems").set({ data: edited }).where("id", "=", id).execute();
  });
  const referrers = [];
  await page.route("https://www.youtube-nocookie.com/embed/aB3-dE_6789?*", (route) => {
    referrers.push(route.request().headers().referer);
    return route.fulfill({ contentType: "text/html", body: "The player" });
  });

  await page.goto("/");
  expect(referrers).toEqual([]);
  await page.getByRole("link", { name: "Play: Welcome video" }).click();
  await expect(page.frameLocator("iframe").getByText("The player")).toBeVisible();
  expect(referrers).toEqual([`${site.url}/`]);
});

test("with every collection emptied, no bare section is left", async ({ page, site }) => {
  await editContent(site, (db) => db.deleteFrom("collectionItems").execute());
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  await expect(page.locator("main :is(h1, h2)")).toHaveText([
    "Pathshala",
    "Pick a course",
    "Get in Touch",
  ]);
  await expectAccessible(page);
});
