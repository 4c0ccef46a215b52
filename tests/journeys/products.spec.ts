import { readFile } from "node:fs/promises";
import { expect, phone, readOnlyTest, test } from "../support/browser";
import { editContent } from "../support/edit-content";

const titles = (page) => page.getByRole("main").getByRole("heading", { level: 3 });
const rowOf = (page, title) => page.getByRole("listitem").filter({ hasText: title });
const editProduct = (site, id, changes) =>
  editContent(site, (db) => db.updateTable("products").set(changes).where("id", "=", id).execute());

async function download(page, link) {
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

async function structuredProduct(page) {
  const blocks = await page.locator('script[type="application/ld+json"]').allTextContents();
  return blocks.map((block) => JSON.parse(block)).find((data) => data["@type"] === "Product");
}

readOnlyTest("the list shows two free products, then four more at a time", async ({ page }) => {
  await page.goto("/products");
  await expect(titles(page)).toHaveCount(2);
  await expect(rowOf(page, "React hooks")).toContainText(/Free.*Price: ₹0/);

  const loadMore = page.getByRole("link", { name: "Load More" });
  await loadMore.click();
  await expect(page.getByText("Showing 6 of 8")).toBeVisible();
  await loadMore.click();
  await expect(titles(page)).toHaveCount(8);
  await expect(loadMore).toBeHidden();
});

readOnlyTest("search and filters narrow the list, and live in the address", async ({ page }) => {
  await page.goto("/products");
  await expect(page.getByRole("group", { name: "Language" }).locator("label")).toHaveText([
    "English",
    "Hindi",
    "Spanish",
    "French",
    "German",
  ]);
  await page.getByLabel("Hindi").check();
  await expect(titles(page)).toHaveText([/contract/, /five languages/]);
  await page.getByRole("checkbox", { name: "Laws" }).check();
  await expect(titles(page)).toHaveText([/contract/]);
  await page.reload();
  await expect(titles(page)).toHaveText([/contract/]);

  await page.getByRole("searchbox").fill("python");
  await expect(page.getByText("No products found")).toBeVisible();
  await page.getByRole("link", { name: "Show everything" }).click();
  await expect(page.getByText("Showing 2 of 8")).toBeVisible();
  await expect(page.getByLabel("Hindi")).not.toBeChecked();
});

readOnlyTest("a product's page describes, shares and downloads it", async ({ page, site }) => {
  await page.goto("/products");
  await page.getByRole("link", { name: "React hooks cheat sheet", exact: true }).click();
  await expect(page).toHaveURL("/products/productdetails/1");
  await expect(page.getByText("A custom hook to copy")).toBeVisible();
  const url = `${site.url}/products/productdetails/1`;
  expect(await structuredProduct(page)).toMatchObject({
    name: "React hooks cheat sheet",
    offers: { url, price: 0, priceCurrency: "INR" },
  });

  await page.getByText("Share", { exact: true }).click();
  await expect(page.getByRole("main").getByRole("link", { name: "Facebook" })).toHaveAttribute(
    "href",
    new RegExp(encodeURIComponent(url)),
  );
  await page.keyboard.press("Escape");
  expect(await download(page, page.getByRole("link", { name: "Download" }))).toEqual({
    name: "React hooks cheat sheet.html",
    bytes: await readFile("content/downloads/react-hooks-cheat-sheet.html"),
  });
});

readOnlyTest("an unknown product is not found, nor is its download", async ({ request }) => {
  for (const path of ["99", "one", "99/download", "one/download"]) {
    expect((await request.get(`/products/productdetails/${path}`)).status(), path).toBe(404);
  }
});

readOnlyTest("programs get the products under their agreed names", async ({ request, site }) => {
  const response = await request.get("/backend/api/products?limit=1&offset=4");
  expect(response.headers().link).toContain('offset=5>; rel="next"');
  expect(await response.json()).toEqual([
    {
      id: 5,
      title: "Freelance contract checklist",
      category: "Laws",
      language: "English, Hindi",
      tutor: expect.stringMatching(/^\w+ \w+$/),
      description: expect.not.stringContaining("<"),
      price: 0,
      review: null,
      images: [expect.stringContaining(`${site.url}/covers/`)],
      productDetails: expect.stringContaining("<p>"),
      coming_soon: false,
    },
  ]);
});

readOnlyTest.describe("in Hindi, on a phone, before scripts load", () => {
  readOnlyTest.use({ ...phone, javaScriptEnabled: false });

  readOnlyTest(
    "filters apply by their button, and a download has a Hindi name",
    async ({ page }) => {
      await page.goto("/hi/products");
      await page.getByRole("checkbox", { name: "डिज़ाइन" }).check();
      await page.getByRole("search").getByRole("button").click();
      await expect(titles(page)).toHaveText(["मोबाइल वायरफ़्रेम किट"]);
      const { name } = await download(page, page.getByRole("link", { name: "डाउनलोड करें" }));
      expect(name).toBe("मोबाइल वायरफ़्रेम किट.svg");
    },
  );
});

test("a title with quotes and slashes still gives a file that opens", async ({ page, site }) => {
  const title = JSON.stringify({ en: 'UI/UX "kit"; 100%' });
  await editProduct(site, 3, { title });
  await page.goto("/products/productdetails/3");
  const { name } = await download(page, page.getByRole("link", { name: "Download" }));
  expect(name).toBe("UI UX kit ; 100%.svg");
});

test("a product with a price has no ribbon and no download, but an enquiry", async ({
  page,
  site,
}) => {
  await editProduct(site, 1, { pricePaise: 49_900 });
  await page.goto("/products");
  await expect(rowOf(page, "React hooks")).toContainText("₹499");
  await expect(rowOf(page, "React hooks")).not.toContainText(/Free|Download/);

  await page.goto("/products/productdetails/1/download");
  await expect(page).toHaveURL("/products/productdetails/1");
  await expect(page.getByRole("link", { name: "Download" })).toBeHidden();
  await page.getByRole("main").getByRole("link", { name: "Enquire Now" }).click();
  await expect(page.getByRole("dialog")).toContainText("React hooks cheat sheet");
});

test("with no products, the list does not blame the search", async ({ page, site }) => {
  await editContent(site, (db) => db.deleteFrom("products").execute());
  await page.goto("/products");
  await expect(page.getByText("Nothing is listed here yet.")).toBeVisible();
});
