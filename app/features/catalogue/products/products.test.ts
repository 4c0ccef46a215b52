import { expect } from "vitest";
import { test } from "../../../../tests/support/operations";
import { getFreeDownload } from "./get-free-download.server";
import { getProduct } from "./get-product.server";
import { listProducts } from "./list-products.server";
import { sendProductFile } from "./product-files.server";
import { searchProducts } from "./search-products.server";

const idsOf = ({ rows }) => rows.map(({ id }) => id);

test("products are found by title, category, tutor and language", async ({ run }) => {
  const { tutorName } = await run(getProduct, { id: 3 });
  expect(idsOf(await run(searchProducts, { q: "CHEAT sheet" }))).toEqual([1, 6]);
  expect(idsOf(await run(searchProducts, { q: "मार्केटिंग" }))).toEqual([2]);
  expect(idsOf(await run(searchProducts, { q: tutorName }))).toEqual([3]);
  expect(idsOf(await run(searchProducts, { language: ["hi", "de"] }))).toEqual([5, 8]);
  expect(idsOf(await run(searchProducts, { language: "hi", category: "laws" }))).toEqual([5]);
});

test("every starter product has a file to download", async ({ app, run }) => {
  const ids = idsOf(await run(listProducts));
  expect(ids).toHaveLength(8);
  for (const id of ids) {
    const { file, saveAs } = await run(getFreeDownload, { id });
    const response = await sendProductFile(app, file, saveAs);
    expect((await response.text()).length).toBeGreaterThan(500);
  }
});

test.for([
  [{ pricePaise: 1 }, true],
  [{ file: null }, true],
  [{ status: "coming_soon" }, true],
  [{ status: "draft" }, false],
  [{ status: "archived" }, false],
])("a product with %j gives no download", async ([change, isListed], { run, db }) => {
  await db.updateTable("products").set(change).where("id", "=", 1).execute();
  expect(await run(getFreeDownload, { id: 1 })).toBeNull();
  for (const list of [listProducts, searchProducts]) {
    const { rows } = await run(list);
    expect(rows.find(({ id }) => id === 1)?.isFreeDownload).toBe(isListed ? false : undefined);
    expect(JSON.stringify(rows)).not.toContain("react-hooks-cheat-sheet");
  }
});
