// For tests through the running program, with a browser or with `request` alone.
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { startServer } from "../../scripts/run-pathshala.js";
import { createDataFolder } from "./data-folders";
import { emailOf, password } from "./logins";
import { startMailServer } from "./mail-server";

export { expect };

export const phone = { viewport: { width: 360, height: 740 } };
export const desktop = { viewport: { width: 1280, height: 800 } };

/** Waits until the page's controls are live. `page.goto` and `page.reload` do so by themselves. */
export const hydrated = (page) =>
  page.locator("html[data-hydrated]").waitFor({ state: "attached" });

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], iframes: false }),
  );
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`),
  ).toEqual([]);
}

async function withSite({ empty, ...settings }, use) {
  const data = await createDataFolder({ empty });
  const site = await startServer({ ...data.settings, ...settings });
  await use(site);
  await site.stop();
  await data.remove();
  expect(site.printed.stderr, "errors in the server's log").not.toContain('"level":50');
}

/** Each test has a server and a database of its own. */
export const test = base.extend({
  /** Settings for the server; `empty: true` gives a site that has never been started. */
  settings: [{}, { option: true }],
  /** With this, the site sends its mail to the fixture `mailServer`. */
  withMail: [false, { option: true }],

  mailServer: async ({ withMail }, use) => {
    const server = withMail ? await startMailServer() : undefined;
    await use(server);
    await server?.close();
  },
  site: ({ settings, mailServer }, use) =>
    withSite({ SMTP_URL: mailServer?.url, ...settings }, use),
  baseURL: ({ site }, use) => use(site.url),

  /** Fails the test on a console error, or on a request to another site that it has not routed itself. */
  page: async ({ page, context, site, javaScriptEnabled }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("console", (message) => {
      // The browser reports every refused form or page so, and tests ask for those on purpose.
      const isRefusal = /status of 4\d\d|ERR_INTERNET_DISCONNECTED/.test(message.text());
      if (message.type() === "error" && !isRefusal) problems.push(message.text());
    });
    await context.route(
      (url) => url.hostname !== new URL(site.url).hostname,
      (route) => {
        problems.push(`Request to ${route.request().url()}`);
        return route.abort();
      },
    );
    for (const method of javaScriptEnabled ? ["goto", "reload"] : []) {
      const navigate = page[method].bind(page);
      page[method] = async (...args) => {
        const response = await navigate(...args);
        await hydrated(page);
        return response;
      };
    }
    await use(page);
    expect(problems).toEqual([]);
  },

  /** Logs the browser in as a role's login, without the form. */
  logInAs: ({ context, site }, use) =>
    use(async (role) => {
      await context.clearCookies();
      const response = await context.request.post("/login", {
        form: { email: emailOf(role), password, designation: "user" },
        headers: { origin: site.url },
        maxRedirects: 0,
      });
      expect(response.status()).toBe(303);
      await context.clearCookies({ name: "flash" });
    }),
});

/** For tests that change nothing, which can share one server. */
export const readOnlyTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: fixtures name what they need by destructuring
  sharedSite: [({}, use) => withSite({}, use), { scope: "worker" }],
  site: ({ sharedSite }, use) => use(sharedSite),
});
