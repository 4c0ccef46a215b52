import { expect, readOnlyTest, test } from "../support/browser";
import { contactCall, postForm, send } from "../support/http";
import { emailOf, password } from "../support/logins";

const enquiry = { intent: "page", name: "Asha", phone: "9876543210", email: "a@example.com" };

readOnlyTest("pages allow no script but their own", async ({ site }) => {
  const { headers, text } = await send(`${site.url}/contact?fresh`);
  const scripts = headers["content-security-policy"].match(/script-src[^;]*/)[0];
  expect(scripts).toMatch(/^script-src 'self'( 'sha256-\S+')+$/);
  expect(text).not.toContain("nonce");
  expect(headers).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-request-id": expect.any(String),
  });
});

readOnlyTest("an unknown or malformed address is a 404 page", async ({ site }) => {
  const ids = ["999", "0", "-1", "1.5", "abc", "1%00", "99999999999999999999", "%E0%A4", "{token}"];
  const paths = [
    ...ids.map((id) => `/courses/courseDetails/${id}`),
    "/courses/packages/9",
    "/hindi",
    "//x",
    "/%",
  ];
  for (const path of paths) {
    const { status, text } = await send(site.url + path);
    expect([path, status, text.includes("Oops! Page Not Found")]).toEqual([path, 404, true]);
  }
  for (const path of [
    "/assets/none.js",
    "/assets/..%2f..%2fserver/index.js",
    "/covers/indigo/64/plain.svg",
    "/backend/api/none",
  ]) {
    expect((await send(site.url + path)).status, path).toBe(404);
  }
  expect((await send(`${site.url}/hi/nowhere`)).text).toContain("पेज नहीं मिला");
});

readOnlyTest("nonsense in a list's address is no server error", async ({ site }) => {
  const queries = [
    "show=-3",
    "show=x",
    "show=1e99",
    "q=%00",
    "q=a&q=b",
    "language=xx",
    `q=${"a".repeat(300)}`,
    "limit=x",
  ];
  for (const query of queries)
    expect([200, 422], query).toContain((await send(`${site.url}/courses?${query}`)).status);
});

readOnlyTest("a parameter that is left blank takes its default", async ({ site }) => {
  for (const path of ["/feedbacks?page=&rating=", "/backend/api/courses?limit=&offset="])
    expect((await send(site.url + path)).status, path).toBe(200);
});

readOnlyTest("a refused form sends back no more than it was given", async ({ site }) => {
  const deep = `${'{"a":'.repeat(20_000)}1${"}".repeat(20_000)}`;
  const wide = JSON.stringify({ ["n".repeat(10_000)]: { ...Array(1000).fill("") } });
  for (const body of [deep, wide]) {
    const { status, bytes } = await send(`${site.url}/login`, { body });
    expect(status).toBe(422);
    expect(bytes.length).toBeLessThan(1_000_000);
  }
});

readOnlyTest("a post to a page without a form is refused in its language", async ({ site }) => {
  const { status, text } = await postForm(`${site.url}/hi/about`, { name: "Asha" });
  expect([status, text.includes("कोई फ़ॉर्म नहीं है")]).toEqual([405, true]);
});

readOnlyTest("a body past the limit is refused by name, declared or not", async ({ site }) => {
  const url = `${site.url}/backend/api/contact`;
  const declared = await send(url, {
    method: "POST",
    chunks: ["{"],
    headers: { "content-length": 2_000_000 },
  });
  const streamed = await send(url, { chunks: Array(17).fill("x".repeat(65_536)) });
  for (const { status, text } of [declared, streamed]) {
    expect([status, JSON.parse(text).message]).toEqual([
      413,
      "This is too large. The limit is 1 MB.",
    ]);
  }
  expect((await postForm(`${site.url}/contact`, { name: "x".repeat(1_050_000) })).status).toBe(413);
});

test("a write is taken from our own pages, or from a program without cookies", async ({ site }) => {
  const statusWith = async (headers) =>
    (await postForm(`${site.url}/enquire`, enquiry, headers)).status;
  expect(await statusWith({ origin: site.url, cookie: "a=b" })).toBe(303);
  expect(await statusWith({ origin: site.url.replace("localhost", "127.0.0.1") })).toBe(303);
  expect(await statusWith({})).toBe(303);
  for (const headers of [
    { origin: "https://other.example" },
    { origin: "null" },
    { cookie: "a=b" },
  ]) {
    expect(await statusWith(headers)).toBe(403);
  }
});

test.describe("behind an https proxy", () => {
  const origin = "https://learn.example";
  test.use({ settings: { PUBLIC_URL: origin, TRUST_PROXY: "1" } });

  test("forms work, and cookies and links are made for the public address", async ({ site }) => {
    const login = { email: emailOf("owner"), password, designation: "user" };
    const { status, headers } = await postForm(`${site.url}/login`, login, { origin });
    expect(status).toBe(303);
    expect(headers["set-cookie"].find((cookie) => cookie.startsWith("Logincookie="))).toMatch(
      /HttpOnly; Secure/,
    );
    expect(headers["strict-transport-security"]).toBeDefined();
    expect(
      (await postForm(`${site.url}/enquire`, enquiry, { origin: "http://learn.example" })).status,
    ).toBe(403);
    expect((await send(`${site.url}/hi/COURSES`)).text).toContain(
      `rel="canonical" href="${origin}/hi/courses"`,
    );
  });

  test("the rate limit counts the address that the proxy saw, not one that the visitor claims", async ({
    site,
  }) => {
    const from = (forwarded) =>
      send(`${site.url}/backend/api/contact`, {
        body: "{}",
        headers: { "x-forwarded-for": forwarded },
      });
    for (let sent = 0; sent < 60; sent++) await from(`claimed-${sent}, classroom`);
    const refused = await from("another-claim, classroom");
    expect([refused.status, Number(refused.headers["retry-after"]) > 0]).toEqual([429, true]);
    expect((await from("someone-else")).status).toBe(422);
  });
});

test("the log has request ids, and no password, token or personal detail", async ({ site }) => {
  const login = await postForm(`${site.url}/login?next=secret-token`, {
    email: emailOf("owner"),
    password,
    designation: "user",
  });
  await send(`${site.url}/backend/api/contact`, { body: JSON.stringify(contactCall) });
  await site.stop();
  expect(site.printed.stderr).toContain(login.headers["x-request-id"]);
  expect(site.printed.stderr).not.toMatch(
    new RegExp(`${password}|secret-token|example\\.com|9876543210|Logincookie`),
  );
});
