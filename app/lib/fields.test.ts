import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { checkbox, choice, email, id, listOf, optional, phone, text } from "./fields";

test("no value of any type makes a rule throw", () => {
  const rules = [
    text(),
    email(),
    phone(),
    id(),
    checkbox(),
    choice(["a"]),
    listOf(text()),
    optional(text()),
  ];
  const values = fc.oneof(fc.anything({ withNullPrototype: true }), fc.constant({ toString: 1 }));
  fc.assert(
    fc.property(values, (value) => {
      for (const rule of rules) expect(rule.safeParse(value)).toHaveProperty("success");
    }),
  );
});

test("accepted text is one well-formed line that either database can store", () => {
  const unit = fc.constantFrom("a", "क", " ", "\n", "\r", "\0", "\ud800", "\u007f", "😀");
  fc.assert(
    fc.property(fc.string({ unit }), (typed) => {
      const { data = "" } = text().safeParse(typed);
      expect(data.isWellFormed()).toBe(true);
      expect(data).not.toMatch(/\p{Cc}|^ | $/u);
    }),
  );
});

test("a form and JSON give the same values", () => {
  const schema = z.object({
    id: id(),
    on: checkbox(),
    off: checkbox(),
    tags: listOf(text()),
    note: optional(text()),
  });
  const expected = { id: 7, on: true, off: false, tags: ["a"] };
  expect(schema.parse({ id: " 7 ", on: "on", tags: "a", note: "" })).toEqual(expected);
  expect(schema.parse({ id: 7, on: true, off: false, tags: ["a"], note: null })).toEqual(expected);
});

test.each(["0", "-1", "1.5", "1e3", "0x1", "2147483648", "abc", ""])("%j is not an id", (typed) => {
  expect(id().safeParse(typed).success).toBe(false);
});
