import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRupees } from "~/lib/money";
import { schemaOf } from "./field";
import * as field from "./field-kinds";

const price = field.rupees("Price");

test("any price comes back the same, from the form or typed as it is shown", () => {
  fc.assert(
    fc.property(fc.nat(1e9), (paise) => {
      expect(price.schema.parse(price.toForm(paise))).toBe(paise);
      expect(price.schema.parse(formatRupees(paise))).toBe(paise);
    }),
  );
});

test.for(["Rs. 1,499/-", "१४९९", " 1499.00 "])("%s is ₹1,499", (typed) => {
  expect(price.schema.parse(typed)).toBe(149_900);
});

test.for(["", null, "14,99", "-1", "1.005", "1e3", "free", true])("%s is no price", (typed) => {
  expect(price.schema.safeParse(typed).success).toBe(false);
});

test("an optional field that was emptied holds nothing, but zero is something", async () => {
  const schema = schemaOf({
    words: field.optional(field.words("Words")),
    story: field.optional(field.richText("Story")),
    file: field.optional(field.file("File")),
    count: field.optional(field.number("Count")),
    parts: field.group("Parts", { noun: "part", fields: { name: field.plain("Name") } }),
  });
  const form = {
    words: { en: " " },
    story: { en: "<p></p>" },
    file: null,
    count: "0",
    parts: null,
  };
  expect(await schema.parseAsync(form)).toEqual({ count: 0, parts: [] });
});

test("choices that are required cannot be left out", () => {
  const schema = schemaOf({ sizes: field.choices("Sizes", { s: "Small" }, { min: 1 }) });
  expect(schema.safeParse({}).error.issues).toMatchObject([
    { path: ["sizes"], message: "Choose at least 1" },
  ]);
});
