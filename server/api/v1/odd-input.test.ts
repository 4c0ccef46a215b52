import { expect, test } from "vitest";
import { apiOperations } from "../operations";
import { describeInput } from "./input-schema";

// JSON can hold an object that throws when it is made into text.
const noText = { toString: 1 };
const oddValues = [null, true, -1, 1e308, "\ud800", {}, [[]], noText, [noText], { en: noText }];

test("no operation's rules throw, whatever JSON a field holds", () => {
  const throwing = apiOperations.filter((operation) => {
    const fields = Object.keys(describeInput(operation).properties);
    try {
      for (const value of oddValues) {
        operation.input.safeParse(Object.fromEntries(fields.map((field) => [field, value])));
      }
      return false;
    } catch {
      return true;
    }
  });
  expect(throwing.map(({ name }) => name)).toEqual([]);
});
