import { expect } from "vitest";
import { createApiKey } from "~/features/accounts/api-keys/manage-api-keys.server";
import { operations } from "../../server/api/operations";
import { outcomeOf, test } from "../support/staff";
import { expectedAccess, seats } from "./expected-access";

const namesOf = (rows) => rows.map(({ name }) => name).sort();

test("every operation is in expected-access.ts, once", () => {
  expect(namesOf(operations)).toEqual(namesOf(expectedAccess));
});

test.for(seats)(
  "%s is let in to exactly what the table says",
  async (seat, { run, runWithKey }) => {
    const [role, hasKey] = seat.split(" ");
    const made = hasKey && (await run(createApiKey, { name: seat, role }, { as: "owner" }));
    const as = role === "visitor" ? undefined : role;

    const admitted = [];
    for (const operation of operations) {
      // Access is checked before the input, so a complaint about the input means "let in".
      const calling = made
        ? runWithKey(made.key, operation)
        : run(operation, {}, { as, address: operation.name });
      const refusals =
        operation.access === "internal" ? ["not_found"] : ["unauthenticated", "forbidden"];
      if (!refusals.includes(await outcomeOf(calling))) admitted.push(operation);
    }
    expect(namesOf(admitted)).toEqual(
      namesOf(expectedAccess.filter(({ who }) => who.includes(seat))),
    );
  },
);
