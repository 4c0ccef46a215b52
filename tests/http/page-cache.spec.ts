import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { startServer } from "../../scripts/run-pathshala.js";
import { expect, readOnlyTest, test } from "../support/browser";
import { postForm, send } from "../support/http";

readOnlyTest(
  "a public page is kept, in each encoding, and revalidates by its tag",
  async ({ site }) => {
    const url = `${site.url}/courses?q=angular`;
    const plain = await send(url);
    expect(plain.headers["x-cache"]).toBeUndefined();

    for (const [encoding, decode] of Object.entries({
      br: brotliDecompressSync,
      gzip: gunzipSync,
    })) {
      const headers = { "accept-encoding": encoding };
      await send(url, { headers });
      const hit = await send(url, { headers });
      expect(hit.headers).toMatchObject({ "x-cache": "hit", "content-encoding": encoding });
      expect(hit.headers["content-security-policy"]).toBe(plain.headers["content-security-policy"]);
      expect(String(decode(hit.bytes))).toBe(plain.text);
    }
    const refusing = await send(url, { headers: { "accept-encoding": "br;q=0, gzip;q=0.5" } });
    expect(refusing.headers["content-encoding"]).toBe("gzip");
    expect(await send(url, { headers: { "if-none-match": plain.headers.etag } })).toMatchObject({
      status: 304,
      text: "",
    });
  },
);

readOnlyTest("one visitor's campaign tags and Host never reach the next", async ({ site }) => {
  const first = await send(`${site.url}/contact?x=1&utm_source=first-visitor`, {
    headers: { host: "forged.example" },
  });
  const second = await send(`${site.url}/contact?x=1&gclid=second`);
  expect(second.headers["x-cache"]).toBe("hit");
  expect(first.text + second.text).not.toMatch(/first-visitor|forged\.example/);
});

readOnlyTest(
  "a login cookie changes the header's buttons and nothing else is shared wrongly",
  async ({ site }) => {
    const member = await send(`${site.url}/courses?q=java`, {
      headers: { cookie: "Logincookie=any" },
    });
    const guest = await send(`${site.url}/courses?q=java`);
    expect([member.text.includes("Logout"), guest.text.includes("Logout")]).toEqual([true, false]);
    for (const path of ["/enquire", "/nowhere", "/adminpannel"]) {
      await send(site.url + path);
      expect((await send(site.url + path)).headers["cache-control"], path).toBe("no-store");
    }
  },
);

test("a one-time message goes to its own visitor only, once", async ({ site }) => {
  const fields = {
    intent: "page",
    page: "/courses",
    name: "Asha",
    phone: "9876543210",
    email: "a@example.com",
  };
  const cookie = (await postForm(`${site.url}/enquire`, fields)).headers["set-cookie"][0].split(
    ";",
  )[0];
  const own = await send(`${site.url}/courses`, { headers: { cookie } });
  expect(own.text).toContain("Thank you for contacting us.");
  expect(own.headers["set-cookie"][0]).toContain("Max-Age=0");
  expect((await send(`${site.url}/courses`)).text).not.toContain("Thank you for contacting us.");
});

test.describe(() => {
  test.use({ settings: { empty: true } });

  test("a write shows at once in its own process, and soon in another", async ({ site }) => {
    const other = await startServer(site.settings);
    const titleAt = async ({ url }) =>
      (await send(`${url}/courses`)).text.match(/<title>(.*?)</)[1];
    try {
      expect([await titleAt(site), await titleAt(other)]).toEqual([
        "Courses | Pathshala",
        "Courses | Pathshala",
      ]);
      await postForm(`${site.url}/setup`, {
        token: site.printed.stdout.match(/token=(\S+)/)[1],
        name: "Meera",
        email: "meera@example.com",
        password: "kolam at the door",
        companyName: "Narmada",
        companyPhone: "0000012345",
        companyEmail: "hello@example.com",
      });
      expect(await titleAt(site)).toBe("Courses | Narmada");
      await expect.poll(() => titleAt(other)).toBe("Courses | Narmada");
    } finally {
      await other.stop();
    }
  });
});
