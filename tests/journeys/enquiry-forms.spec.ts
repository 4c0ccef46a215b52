import { expect, expectAccessible, test } from "../support/browser";

const thanks = "Thank you for contacting us. We will get back to you soon.";

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "before scripts load", () => {
    test.use({ javaScriptEnabled });

    test("the contact form keeps what was typed until it is right, then stores it", async ({
      page,
      logInAs,
    }) => {
      await page.goto("/contact?utm_source=poster");
      await page.getByLabel("Full Name").fill("Asha Rao");
      await page.getByLabel("Email address").fill("asha@");
      await page.getByLabel("Interested in").selectOption("UI/UX");
      await page.getByLabel("Your query").fill("Is there a </textarea> weekend batch?");
      await page.getByRole("radio", { name: "WhatsApp" }).check();
      await page.getByRole("button", { name: "Send Message" }).click();

      const summary = page.getByRole("alert");
      await expect(summary).toBeFocused();
      await expect(summary.getByRole("link")).toHaveCount(5);
      await expect(page.getByLabel("Email address")).toHaveAccessibleDescription(
        "Invalid email address",
      );
      await summary.getByRole("link", { name: "Phone number is required" }).click();
      await expect(page.getByLabel("Phone Number")).toBeFocused();

      await page.keyboard.type("98765 43210");
      await page.getByLabel("Email address").fill("asha@example.com");
      await page.getByLabel("Skill Level").selectOption("Beginner");
      await page.getByLabel("Best time").selectOption({ index: 3 });
      await page.getByLabel("How did you hear").selectOption("Other");
      await page.getByRole("button", { name: "Send Message" }).click();
      await expect(page.getByText(thanks)).toBeInViewport();
      await expect(page.getByLabel("Full Name")).toHaveValue("");

      await logInAs("owner");
      await page.goto("/adminpannel/leads/1");
      for (const kept of [
        "Is there a </textarea> weekend batch?",
        "UI/UX",
        "Evening",
        "utm_source=poster",
      ]) {
        await expect(page.getByRole("main")).toContainText(kept);
      }
    });

    test("an enquiry in Hindi ends on the course's page, and keeps its course and tags", async ({
      page,
      logInAs,
    }) => {
      await page.goto("/hi/courses/courseDetails/7?utm_campaign=diwali");
      await page.getByRole("main").getByRole("link", { name: "पूछताछ करें" }).click();
      await page.getByLabel("पूरा नाम").fill("आशा राव");
      await page.getByLabel("फ़ोन नंबर").fill("९८७६५४३२१०");
      await page.getByRole("button", { name: "भेजें" }).click();
      await expect(page.getByLabel("ईमेल पता")).toHaveAccessibleDescription("ईमेल लिखना ज़रूरी है");
      await page.getByLabel("ईमेल पता").fill("asha@example.com");
      await page.getByRole("button", { name: "भेजें" }).click();
      await expect(page.getByText("संपर्क करने के लिए धन्यवाद")).toBeVisible();
      await expect(page).toHaveURL(/\/hi\/courses\/courseDetails\/7/);

      await logInAs("owner");
      await page.goto("/hi/adminpannel/leads/1");
      await expect(page).toHaveURL("/adminpannel/leads/1");
      for (const kept of ["React JS", "utm_campaign=diwali", "/hi/courses/courseDetails/7"]) {
        await expect(page.getByRole("main")).toContainText(kept);
      }
    });
  });
}

test("the popup survives a lost connection, and a double click sends it once", async ({
  page,
  context,
}) => {
  await page.goto("/courses");
  await page.getByRole("banner").getByRole("link", { name: "Enquire now" }).click();
  const popup = page.getByRole("dialog", { name: "REGISTER" });
  const submit = popup.getByRole("button", { name: "Submit" });
  await submit.click();
  await expect(popup.getByLabel("Full Name")).toHaveAccessibleDescription("Name is required");
  await expectAccessible(page);

  await popup.getByLabel("Full Name").fill("Asha");
  await popup.getByLabel("Phone Number").fill("9876543210");
  await popup.getByLabel("Email address").fill("asha@example.com");
  await context.setOffline(true);
  await submit.click();
  await expect(popup.getByRole("alert")).toHaveText(
    "Something went wrong. Please try again later.",
  );
  await context.setOffline(false);

  const held = [];
  await page.route(/enquire\.data/, (route) => held.push(route));
  await submit.dblclick();
  await expect(submit).toHaveAttribute("aria-disabled", "true");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await held[0].continue();
  await expect(popup).toContainText(thanks);
  expect(held).toHaveLength(1);
  await popup.getByRole("button", { name: "Close" }).click();
  await expect(popup).toBeHidden();
});

test("a map is fetched only once it is asked for", async ({ page }) => {
  const asked = [];
  await page.route(/openstreetmap/, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ contentType: "text/html", body: "<title>Map</title>" });
  });
  await page.goto("/contact");
  expect(asked).toEqual([]);
  await page.getByRole("link", { name: "Show the Indore map" }).click();
  await expect
    .poll(() => asked.join())
    .toContain("bbox=75.8837,22.7433,75.9037,22.7633&layer=mapnik&marker=22.7533,75.8937");
});
