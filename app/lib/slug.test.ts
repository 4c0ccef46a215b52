import fc from "fast-check";
import { expect, test } from "vitest";
import { freeSlug, slugOf, storedSlug } from "./slug";

test.each([
  ["MERN, Python or Laravel: which first?", "mern-python-or-laravel-which-first"],
  ["वेब विकास", "वेब-विकास"],
  ["क्\u200dषितिज।", "क्षितिज"],
  ["C", "c"],
  ["C++", "c-plus-plus"],
  ["C#", "c-sharp"],
  ["HTML+CSS: a beginner’s #1 guide", "html-css-a-beginners-1-guide"],
  ["../../?!", "page"],
  ["❤️", "page"],
])("%s becomes %s", (title, slug) => {
  expect(slugOf(title)).toBe(slug);
});

const title = fc.oneof(
  fc.string({ unit: "binary", maxLength: 200 }),
  fc.string({ unit: "grapheme" }),
  fc.constantFrom("वेब विकास", "वेब विकास 2", "C++", "C#", "C", "", "ΟΔΟΣ", "İzmir"),
);

test("any titles get distinct slugs that are one part of an address and are found again", () => {
  fc.assert(
    fc.property(fc.array(title, { maxLength: 30 }), (titles) => {
      const taken = new Set();
      for (const each of titles) taken.add(freeSlug(slugOf(each), taken));
      expect(taken.size).toBe(titles.length);

      for (const slug of taken) {
        const { pathname } = new URL(`https://example.com/${slug}`);
        expect(pathname).toMatch(/^\/[^/.]+$/);
        expect(storedSlug(decodeURIComponent(pathname.slice(1)))).toBe(slug);
        expect([...slug].length).toBeLessThan(85);
      }
    }),
  );
});
