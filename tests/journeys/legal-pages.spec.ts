import { expect, readOnlyTest, test } from "../support/browser";
import { editContent } from "../support/edit-content";

const heading = (page) => page.getByRole("heading", { level: 1 });

readOnlyTest(
  "each legal page has a date and contacts, and only refunds are a sample",
  async ({ page }) => {
    await page.goto("/disclaimer");
    for (const name of ["Privacy Policy", "Terms & Conditions", "Refund Policy", "Disclaimer"]) {
      await page
        .getByRole("navigation", { name: "Our policies" })
        .getByRole("link", { name })
        .click();
      await expect(heading(page)).toHaveText(name);
      await expect(page.getByText(/Effective date: \d+ \w+ \d{4}/)).toBeVisible();
      await expect(page.getByRole("region", { name: "Questions or complaints" })).toContainText(
        /support@example.com.*Andheri East, Mumbai/,
      );
      await expect(page.getByText("not yet our policy")).toHaveCount(
        name === "Refund Policy" ? 1 : 0,
      );
    }
  },
);

readOnlyTest(
  "the terms have one canonical address, however theirs is spelt",
  async ({ page, site }) => {
    for (const [prefix, title] of [
      ["", "Terms & Conditions"],
      ["/hi", "नियम और शर्तें"],
    ]) {
      for (const path of ["/term&Condition", "/TERM&CONDITION/", "/term%26condition"]) {
        await page.goto(prefix + path);
        await expect(heading(page)).toHaveText(title);
        await expect(page.locator("link[rel=canonical]")).toHaveAttribute(
          "href",
          `${site.url}${prefix}/term&Condition`,
        );
      }
    }
  },
);

test("the privacy policy names all that the site leaves in a browser", async ({
  page,
  context,
  logInAs,
}) => {
  const stored = () =>
    page.evaluate(() => [Object.keys(localStorage), Object.keys(sessionStorage)]);
  for (const path of ["/?utm_source=instagram", "/courses", "/contact"]) await page.goto(path);
  expect(await context.cookies()).toEqual([]);
  const [local, session] = await stored();
  expect(local).toEqual([]);
  expect(session.sort()).toEqual(["react-router-scroll-positions", "visit"]);

  await logInAs("student");
  await page.goto("/privacypolicy");
  const cookies = await context.cookies();
  expect(cookies).not.toEqual([]);
  for (const { name } of cookies) await expect(page.getByRole("article")).toContainText(name);
});

test("once the sample refund terms are removed, the page says whom to ask", async ({
  page,
  site,
}) => {
  await editContent(site, (db) =>
    db.deleteFrom("collectionItems").where("sample", "=", true).execute(),
  );
  await page.goto("/refundpolicy");
  await expect(page.getByText("This page has not been published yet")).toBeVisible();
  await expect(
    page.getByRole("main").getByRole("link", { name: "support@example.com" }),
  ).toBeVisible();
});
