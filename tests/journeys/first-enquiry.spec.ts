import { desktop, expect, expectAccessible, hydrated, phone, test } from "../support/browser";

for (const [device, screen] of Object.entries({ phone, desktop })) {
  test.describe(device, () => {
    test.use({ ...screen, settings: { empty: true }, withMail: true });

    test("a new site is set up, a visitor enquires, and the owner finds the enquiry", async ({
      page,
      site,
      mailServer,
    }) => {
      const [setupLink] = site.printed.stdout.match(/http\S+setup\S+/);
      await page.goto(setupLink);
      await expectAccessible(page);
      await page.getByLabel("Your name").fill("Meera Joshi");
      await page.getByLabel("Your email").fill("Meera@Example.com");
      await page.getByLabel("Password").fill("kolam at the door");
      await page.getByLabel("Company name").fill("Narmada Academy");
      await page.getByLabel("Company email").fill("hello@example.com");
      await page.getByLabel("Company phone").fill("+91 00000 12345");
      await page.getByRole("button", { name: "Create my site" }).click();
      await expect(page.getByRole("heading", { name: "Dashboard" })).toBeVisible();
      expect((await page.request.get(setupLink)).status()).toBe(404);
      await page.context().clearCookies();

      await page.goto("/?utm_source=Instagram&utm_campaign=new-year");
      await page.getByRole("link", { name: "Search courses" }).click();
      await page.getByRole("dialog").getByRole("searchbox").fill("larav");
      await page.getByRole("dialog").getByRole("link", { name: "Full Stack with Laravel" }).click();
      await expect(page).toHaveTitle("Full Stack with Laravel | Narmada Academy");

      await page.getByRole("main").getByRole("link", { name: "Enquire Now" }).click();
      const popup = page.getByRole("dialog", { name: "REGISTER" });
      await popup.getByLabel("Full Name").fill("क्षितिज <b>त्रिपाठी</b>");
      await popup.getByLabel("Phone Number").fill("098765-43210");
      await popup.getByLabel("Email address").fill("kshitij@example.com");
      await popup.getByRole("button", { name: "Submit" }).click();
      await expect(popup.getByRole("status")).toContainText("Thank you for contacting us.");

      await page.goto("/adminpannel/leads");
      await page.getByLabel("Email").fill("meera@example.com");
      await page.getByLabel("Password").fill("kolam at the door");
      await page.getByRole("main").getByRole("button", { name: "Login" }).click();
      await expect(page).toHaveURL("/adminpannel/leads");
      await hydrated(page);
      await page.getByRole("link", { name: "क्षितिज <b>त्रिपाठी</b>" }).click();
      const lead = page.getByRole("main");
      await expect(lead).toContainText("utm_campaign=new-year");
      await expect(lead).toContainText("/courses/courseDetails/4");
      await expect(lead).toContainText("Full Stack with Laravel");
      await expect(lead.locator('a[href="tel:+919876543210"]').first()).toBeVisible();
      await expectAccessible(page);

      const notices = () =>
        mailServer.mails.filter(({ subject }) => subject.startsWith("New enquiry"));
      await expect
        .poll(() =>
          notices()
            .map(({ to }) => to.text)
            .sort(),
        )
        .toEqual(["hello@example.com", "meera@example.com"]);
      const [mail] = notices();
      expect(mail.subject).toBe(
        "New enquiry from क्षितिज <b>त्रिपाठी</b> about Full Stack with Laravel",
      );
      expect(mail.html).toContain("&lt;b&gt;त्रिपाठी");
      expect(mail.text).toContain(`${site.url}/adminpannel/leads/1`);
    });
  });
}
