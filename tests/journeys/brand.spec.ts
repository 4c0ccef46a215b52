import { expect, expectAccessible, test } from "../support/browser";
import { blankPicture } from "../support/uploads";

test("an owner's logo and colour show on the whole site", async ({ page, logInAs }) => {
  await page.goto("/contact");
  await logInAs("owner");
  await page.goto("/adminpannel/content/brand/edit");
  const colour = page.getByRole("textbox", { name: /^Brand colour/ });
  const save = page.getByRole("button", { name: "Save", exact: true });

  const buffer = await blankPicture(300, 300).png().toBuffer();
  await page.locator("[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await expect(page.locator("main img[src^='/pictures/']")).toBeVisible();
  await colour.fill("#FFD54F");
  await save.click();
  await expect(page.getByText("White text cannot be read").first()).toBeVisible();

  await colour.fill("#8A1538");
  await save.click();
  const maroon = "rgb(138, 21, 56)";
  await expect(page.locator("html")).toHaveAttribute("style", /#8a1538/i);

  await page.context().clearCookies();
  await page.goto("/hi/contact");
  await expect(page.locator("main .button").first()).toHaveCSS("background-color", maroon);
  const logo = page.getByRole("banner").locator("img").first();
  await expect(logo).toHaveJSProperty("naturalWidth", 300);
  const address = await logo.getAttribute("src");
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", address);
  await expectAccessible(page);
});
