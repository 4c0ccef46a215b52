import fc from "fast-check";
import { expect, test } from "vitest";
import { splitCampaign } from "./campaign";
import { localPath } from "./local-path";
import { localeOfPath, localisePath, withoutLocale } from "./locale";

test("whatever passes as a local path stays on the site", () => {
  const pieces = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "\n",
    "@",
    ":",
    "%2f",
    "other.example",
    "?",
    "#",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 6 }), (parts) => {
      const path = localPath(`/${parts.join("")}`) ?? "/";
      expect(new URL(path, "https://own.example").origin).toBe("https://own.example");
    }),
    { numRuns: 3000 },
  );
});

test("a local path keeps its query, and a whole address is not one", () => {
  expect(localPath("/courses?q=c%2B%2B")).toBe("/courses?q=c%2B%2B");
  expect(localPath("https://other.example/")).toBeUndefined();
});

test("campaign tags come off an address, and the rest stays as it was", () => {
  expect(splitCampaign("/courses?q=a%20b&UTM_Source=news+letter&show=6&fbclid=")).toEqual({
    address: "/courses?q=a%20b&show=6",
    campaign: { utm_source: "news letter" },
  });
  expect(splitCampaign("/?gclid=1").address).toBe("/");
});

test.each(["/", "/?q=1", "/courses", "/history", "/courses?q=hi#top"])(
  "%s goes into Hindi and back",
  (path) => {
    const hindi = localisePath(path, "hi");
    expect([localeOfPath(path), localeOfPath(hindi), withoutLocale(hindi)]).toEqual([
      "en",
      "hi",
      path,
    ]);
  },
);
