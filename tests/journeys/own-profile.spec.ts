import { readFile } from "node:fs/promises";
import { expect, expectAccessible, phone, test } from "../support/browser";
import { password } from "../support/logins";
import { blankPicture, storedNames, svg } from "../support/uploads";

const asPhoto = (buffer) => ({ name: "me.jpg", mimeType: "image/jpeg", buffer });
const save = (page) => page.getByRole("button", { name: "Save changes" }).click();
const menuLink = (page, name) =>
  page.getByRole("navigation", { name: "My account" }).getByRole("link", { name });

test("a visitor is sent to log in from every account page", async ({ request }) => {
  for (const path of ["", "/profile", "/data", "/data/download", "/delete"]) {
    expect(new URL((await request.get(`/account${path}`)).url()).pathname).toBe("/login");
  }
});

test("a student adds a photo, downloads her data and deletes her profile", async ({
  page,
  site,
  request,
  logInAs,
}) => {
  await logInAs("student");
  await page.goto("/account/profile");
  await expectAccessible(page);
  await page.getByLabel("Full Name").fill("क्षितिजा त्रिपाठी");
  await page.getByLabel("Photo").setInputFiles(asPhoto(svg));
  await save(page);
  await expect(page.getByRole("link", { name: "This file is not a JPEG" })).toBeVisible();
  await page.getByLabel("Photo").setInputFiles(asPhoto(await blankPicture().jpeg().toBuffer()));
  await save(page);
  await expect(page.getByText("Your profile is saved.")).toBeVisible();
  const photo = page.locator("img[src^='/pictures/']").first();
  await expect(photo).toHaveJSProperty("naturalHeight", 240);
  const photoPath = await photo.getAttribute("src");
  expect((await request.get(photoPath)).headers()["cache-control"]).toContain("immutable");

  await menuLink(page, "Download my data").click();
  await expect(page.getByRole("heading", { name: "Download my data" })).toBeVisible();
  await expectAccessible(page);
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as JSON" }).click();
  const held = JSON.parse(await readFile(await (await downloading).path(), "utf8"));
  expect(held).toMatchObject({ profile: { name: "क्षितिजा त्रिपाठी" }, photo: site.url + photoPath });

  await menuLink(page, "Delete Profile").click();
  const oldCookies = await page.context().cookies();
  const confirm = page.getByRole("button", { name: "Delete my profile for good" });
  await page.getByLabel("Password").fill("not my password");
  await confirm.click();
  await expect(page.getByLabel("Password")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);
  await page.getByLabel("Password").fill(password);
  await confirm.click();
  await expect(page.getByText("Your profile has been deleted.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Register" }).first()).toBeVisible();

  expect((await request.get(photoPath)).status()).toBe(404);
  await page.context().addCookies(oldCookies);
  await page.goto("/account/profile");
  await expect(page).toHaveURL(/\/login/);
  await expect.poll(() => storedNames(site.settings.DATA_DIR), { timeout: 10_000 }).toEqual([]);
});

test("leaving unsaved work asks first, also after a refusal but not after saving", async ({
  page,
  logInAs,
}) => {
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    return dialog.dismiss();
  });
  await logInAs("user");
  await page.goto("/account/profile");
  await page.getByLabel("Pincode").fill("45");
  await menuLink(page, "Download my data").click();
  await expect.poll(() => asked).toEqual(["confirm"]);

  await save(page);
  await expect(page.getByLabel("Pincode")).toHaveAttribute("aria-invalid", "true");
  await menuLink(page, "Download my data").click();
  await expect.poll(() => asked).toEqual(["confirm", "confirm"]);
  await page.evaluate(() => setTimeout(() => location.reload()));
  await expect.poll(() => asked.at(-1)).toBe("beforeunload");
  await expect(page.getByLabel("Pincode")).toHaveValue("45");

  await page.getByLabel("Pincode").fill("452001");
  await save(page);
  await expect(page.getByText("Your profile is saved.")).toBeVisible();
  await menuLink(page, "Download my data").click();
  await expect(page).toHaveURL("/account/data");
  expect(asked).toHaveLength(3);
});

test.describe("on a phone, in Hindi", () => {
  test.use(phone);

  test("the menu unfolds, and the last owner is told why the profile must stay", async ({
    page,
    logInAs,
  }) => {
    await logInAs("owner");
    await page.goto("/hi/account");
    await expectAccessible(page);
    await page.locator("summary", { hasText: "मेरा खाता" }).click();
    await page.getByRole("link", { name: "प्रोफ़ाइल मिटाएँ" }).click();
    await expect(page).toHaveURL("/hi/account/delete");
    await expect(page.getByText("आप इस साइट के अकेले मालिक हैं")).toBeVisible();
    await expect(page.locator("input[type=password]")).toHaveCount(0);

    await page.locator("summary", { hasText: "मेरा खाता" }).click();
    await page.getByRole("button", { name: "साइन आउट" }).click();
    await expect(page).toHaveURL("/hi/login");
  });
});
