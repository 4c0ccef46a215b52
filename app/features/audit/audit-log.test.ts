import { expect } from "vitest";
import { z } from "zod";
import { createApiKey } from "~/features/accounts/api-keys/manage-api-keys.server";
import { createStudent } from "~/features/accounts/staff/invite-people.server";
import { listStudents } from "~/features/accounts/staff/list-accounts.server";
import { setRoles } from "~/features/accounts/staff/set-roles.server";
import { suspendAccount } from "~/features/accounts/staff/suspend-account.server";
import { command } from "~/platform/operation";
import { outcomeOf, test } from "../../../tests/support/staff";
import { listAuditLog } from "./list-audit-log.server";

const asOwner = { as: "owner" };
const ravi = { name: "Ravi Verma", phone: "9876543210", email: "ravi@example.com" };
const entries = (db) => db.selectFrom("auditLog").selectAll().orderBy("id").execute();

test("a staff command is noted by its ids, with no secret and nothing personal", async ({
  run,
  runWithKey,
  db,
  logins,
}) => {
  const made = await run(
    createApiKey,
    { name: "CRM", role: "admin" },
    { ...asOwner, address: "::1" },
  );
  const { personId, invitation } = await runWithKey(made.key, createStudent, ravi);

  const noted = await entries(db);
  expect(noted.map(({ details }) => details)).toEqual([
    { id: made.id, role: "admin" },
    { personId },
  ]);
  expect(noted).toMatchObject([
    {
      operation: "create-api-key",
      personId: logins.owner.personId,
      address: "::1",
      apiKeyId: null,
    },
    { operation: "create-student", subjectId: personId, apiKeyId: made.id },
  ]);
  for (const secret of [made.key, invitation.url.slice(-20), ...Object.values(ravi)]) {
    expect(JSON.stringify(noted).toLowerCase()).not.toContain(secret.toLowerCase());
  }
});

test("reads and refusals leave no entry", async ({ run, db, logins }) => {
  await run(listStudents, {}, asOwner);
  const stepDown = run(setRoles, { personId: logins.owner.personId, roles: "user" }, asOwner);
  expect(await outcomeOf(stepDown)).toBe("conflict");
  expect(await entries(db)).toEqual([]);
});

test("a command that cannot be noted does not happen", async ({ run, db }) => {
  const unnoted = command({
    ...createStudent,
    input: z.any(),
    audit: () => {
      throw new Error("The disk is full");
    },
  });
  await expect(run(unnoted, ravi, asOwner)).rejects.toThrow("The disk is full");
  expect(await db.selectFrom("users").selectAll().where("name", "=", ravi.name).execute()).toEqual(
    [],
  );
});

test("entries are found by action, address and either person", async ({ run }) => {
  const { personId } = await run(createStudent, ravi, { as: "counsellor", address: "10.1.2.3" });
  await run(suspendAccount, { personId }, asOwner);
  const found = async (input) =>
    (await run(listAuditLog, input, asOwner)).rows.map(({ operation }) => operation);

  expect(await found({ q: "Suspend account" })).toEqual(["suspend-account"]);
  expect(await found({ q: "10.1.2.3" })).toEqual(["create-student"]);
  expect(await found({ q: "test counsellor" })).toEqual(["create-student"]);
  expect(await found({ q: "ravi" })).toEqual(["suspend-account", "create-student"]);
  expect(await found({ personId })).toHaveLength(2);
  expect(await found({ q: "%" })).toEqual([]);
});
