import { desktop, expect, expectAccessible, hydrated, test } from "../support/browser";
import { publicPages } from "../support/public-pages";

test.use(desktop);

const box = (page, name) => page.getByRole("textbox", { name }).first();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const textAt = async (request, path) => (await request.get(path)).text();

test("a course is edited, and visitors see it at once in both languages", async ({
  page,
  request,
  logInAs,
}) => {
  const path = "/courses/courseDetails/3";
  for (const address of [path, `/hi${path}`]) {
    await request.get(address);
    expect((await request.get(address)).headers()["x-cache"]).toBe("hit");
  }

  await logInAs("admin");
  await page.goto("/adminpannel/content");
  await expectAccessible(page);
  await page.goto("/adminpannel/content/courses");
  await expectAccessible(page);
  await page.locator('a[href="/adminpannel/content/courses/3"]').click();
  await box(page, /^Title.*English/).fill("Websites from scratch");
  await box(page, /^Title.*Hindi/).fill("शुरू से वेबसाइट");
  await press(page, "Save");
  await expect(page.getByText("Saved. The site is up to date.")).toBeVisible();

  expect(await textAt(request, path)).toMatch(/<h1[^>]*>Websites from scratch/);
  expect(await textAt(request, `/hi${path}`)).toMatch(/<h1[^>]*>शुरू से वेबसाइट/);
});

test("the second of two people to save is told, and nothing of either is lost", async ({
  page,
  site,
  logInAs,
}) => {
  await logInAs("admin");
  await page.goto("/adminpannel/content/founder");
  await box(page, /^Name.*English/).fill("Asha Rao");

  const read = async () =>
    (await (await page.request.get("/api/v1/get-content?kind=founder")).json()).data;
  const { value, revision } = await read();
  await page.request.post("/api/v1/save-content", {
    data: { kind: "founder", revision, value: { ...value, role: { en: "Chair" } } },
    headers: { origin: site.url },
  });

  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("Someone else saved this");
  await expect(box(page, /^Role.*English/)).toHaveValue("Chair");
  await expect(box(page, /^Name.*English/)).toHaveValue("Asha Rao");
  expect((await read()).value.name).toEqual(value.name);

  await press(page, "Save mine over theirs");
  await expect(page.getByText("Saved. The site is up to date.")).toBeVisible();
  expect((await read()).value).toMatchObject({ name: { en: "Asha Rao" }, role: { en: "Chair" } });
  await expect(page.getByText("unsaved changes")).toBeHidden();
});

test("only those who edit content see a preview", async ({ page, context, request, logInAs }) => {
  await logInAs("admin");
  await page.goto("/adminpannel/content/faqs/new");
  await box(page, /^Question.*English/).fill("Is there a draft question?");
  await box(page, /^Answer.*English/).fill("Yes.");
  await press(page, "Save draft");
  await expect(page.getByText("Saved. Visitors cannot see it.")).toBeVisible();
  await box(page, /^Question.*Hindi/).fill("क्या यह मसौदा है?");

  const opening = context.waitForEvent("page");
  await page.getByRole("button", { name: "Preview" }).click();
  const preview = await opening;
  await hydrated(preview);
  await expect(preview.getByText("Only staff can see this version")).toBeVisible();
  await expect(preview.getByText("Is there a draft question?")).toBeVisible();
  const address = preview.url();
  await preview.getByRole("link", { name: "See it in Hindi" }).click();
  await expect(preview.getByText("क्या यह मसौदा है?")).toBeVisible();
  expect((await context.request.get(address)).headers()).toMatchObject({
    "cache-control": "no-store",
    "x-robots-tag": "noindex",
  });

  for (const path of [address, "/"])
    expect(await textAt(request, path)).not.toContain("draft question");
  for (const role of ["counsellor", "student"]) {
    await logInAs(role);
    expect(await textAt(context.request, address), role).not.toContain("draft question");
    expect((await context.request.get("/adminpannel/content/faqs")).status()).toBe(403);
  }
});

test("a list is put in order, and every page stands once the samples are gone", async ({
  page,
  request,
  logInAs,
}) => {
  await logInAs("admin");
  await page.goto("/adminpannel/content/faqs");
  const names = page.getByRole("rowheader").getByRole("link");
  const [first, second] = await names.allTextContents();
  await press(page, `Move ${first} down`);
  await expect(names.first()).toHaveText(second);
  await expect(page.getByRole("button", { name: `Move ${first} down` })).toBeFocused();

  await page.getByText(`More for ${second}`).click();
  await press(page, "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(names.first()).toHaveText(first);

  await page.goto("/adminpannel/content");
  await press(page, "Remove all samples");
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Remove all samples" }).click();
  await expect(page.getByText(/^Removed \d+ samples/)).toBeVisible();
  for (const { path } of publicPages) {
    for (const address of [path, `/hi${path}`])
      expect((await request.get(address)).status(), address).toBe(200);
  }
});
