import { limits } from "../../app/lib/limits";
import { expect, expectAccessible, test } from "../support/browser";
import { blankPicture, pdf } from "../support/uploads";

const chosen = (name, buffer) => ({ name, mimeType: "image/jpeg", buffer });
const photo = async (name) => chosen(name, await blankPicture(1800, 1200).jpeg().toBuffer());

test.beforeEach(({ logInAs }) => logInAs("admin"));

test("an upload shows its progress, can be cancelled, and names the cause of each failure", async ({
  page,
  context,
}) => {
  await page.goto("/adminpannel/content/team/new");
  const input = page.getByLabel("Photo (optional)");
  await page.getByLabel("Name in English").fill("Meera Joshi");
  await page.getByLabel("Role in English").fill("Trainer");

  await input.setInputFiles(chosen("huge.jpg", Buffer.alloc(limits.pictureBytes + 1)));
  await expect(page.getByRole("alert")).toContainText("The limit is 15 MB");
  await input.setInputFiles(chosen("notes.jpg", pdf));
  await expect(page.getByRole("alert")).toContainText("not a JPEG");

  const network = await context.newCDPSession(page);
  const limitUploads = (uploadThroughput) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await network.send("Network.enable");
  await limitUploads(100_000);
  await input.setInputFiles(chosen("slow.jpg", Buffer.alloc(3_000_000)));
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^[1-9]\d?$/);
  await page.getByRole("button", { name: "Publish" }).click();
  await expect(page.getByText("You can save once the upload is done")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cancel slow.jpg" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await limitUploads(-1);
  await network.detach();

  await context.setOffline(true);
  await input.setInputFiles(await photo("meera.jpg"));
  await expect(page.getByRole("alert")).toContainText("The connection was lost");
  await context.setOffline(false);
  await page.getByRole("button", { name: "Try meera.jpg again" }).click();
  await expect(page.getByAltText("Photo, as chosen")).toHaveJSProperty("naturalWidth", 1600);

  page.on("dialog", (warning) => warning.accept());
  await page.reload();
  await expect(page.getByAltText("Photo, as chosen")).toHaveJSProperty("naturalWidth", 1600);
  await page.getByRole("button", { name: "Publish" }).click();
  await expect(page.getByText("Saved. The site is up to date.")).toBeVisible();
});

test("a gallery takes several pictures at once, past a bad one, and shows them at a fitting width", async ({
  page,
}) => {
  await page.goto("/adminpannel/content/celebration-pictures");
  await page
    .getByLabel("Add pictures")
    .setInputFiles([await photo("1.jpg"), chosen("2.jpg", pdf), await photo("3.jpg")]);
  await expect(page.getByText("2 added")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "2.jpg" })).toContainText("not a JPEG");

  await page.goto("/celebration");
  const uploaded = page.locator('img[src^="/pictures/"][srcset]');
  await expect(uploaded).toHaveCount(2);
  await uploaded.last().scrollIntoViewIfNeeded();
  await expect
    .poll(() => uploaded.last().evaluate((image) => image.currentSrc))
    .toMatch(/-(400|800)\.webp$/);
});
