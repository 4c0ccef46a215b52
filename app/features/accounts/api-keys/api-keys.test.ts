import { expect } from "vitest";
import { outcomeOf, test } from "../../../../tests/support/staff";
import { securitySettings } from "../security-settings.server";
import { createStudent, inviteStaff } from "../staff/invite-people.server";
import { listStudents } from "../staff/list-accounts.server";
import { issueResetLink, resetTwoStep } from "../staff/recover-account.server";
import { setRoles } from "../staff/set-roles.server";
import { restoreAccount, suspendAccount } from "../staff/suspend-account.server";
import { listApiKeys } from "./list-api-keys.server";
import { createApiKey } from "./manage-api-keys.server";

const asOwner = { as: "owner" };
const makeKey = (run, role) => run(createApiKey, { name: "Sheets", role }, { as: "admin" });

test("a key is stored as a hash, and its use is noted", async ({ run, runWithKey, db }) => {
  const { key } = await makeKey(run, "accountant");
  const lastUse = async () => (await run(listApiKeys, {}, asOwner)).rows[0].lastUsedAt;
  expect(await lastUse()).toBeNull();
  await runWithKey(key, listStudents);
  expect(await lastUse()).toBeInstanceOf(Date);

  const [stored] = await db.selectFrom("apiKeys").selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(key.slice(-12));
  expect(await outcomeOf(runWithKey(stored.hash, listStudents))).toBe("unauthenticated");
});

test("no key has the owner's role", async ({ run }) => {
  const making = run(createApiKey, { name: "All", role: "owner" }, asOwner);
  expect(await outcomeOf(making)).toBe("invalid");
});

test("even an admin's key cannot become a staff login or touch one", async ({
  run,
  runWithKey,
  logins,
}) => {
  const { key } = await makeKey(run, "admin");
  const { personId } = await runWithKey(key, createStudent, { name: "Ravi", phone: "9876543210" });
  const attempts = [
    [setRoles, { personId, roles: "counsellor" }],
    [inviteStaff, { name: "Meera", email: "meera@example.com", roles: "counsellor" }],
    ...[issueResetLink, resetTwoStep, suspendAccount, setRoles].flatMap((act) =>
      [logins.admin, logins.counsellor].map(({ personId }) => [act, { personId, roles: "user" }]),
    ),
  ];
  for (const [operation, input] of attempts) {
    expect(await outcomeOf(runWithKey(key, operation, input)), operation.name).toBe("forbidden");
  }
});

test("a key stops with its maker's rights, and a suspension ends it for good", async ({
  run,
  runWithKey,
  logins,
  db,
}) => {
  const { key } = await makeKey(run, "counsellor");
  const { personId } = logins.admin;
  const use = () => outcomeOf(runWithKey(key, listStudents));

  await run(setRoles, { personId, roles: "counsellor" }, asOwner);
  expect(await use()).toBe("unauthenticated");
  expect((await run(listApiKeys, {}, asOwner)).rows[0].works).toBe(false);
  await run(setRoles, { personId, roles: "admin" }, asOwner);
  await securitySettings.update(db, { staffNeedTwoStep: true });
  expect(await use()).toBe("unauthenticated");
  await securitySettings.update(db, { staffNeedTwoStep: false });
  expect(await use()).toBe("done");

  await run(suspendAccount, { personId }, asOwner);
  await run(restoreAccount, { personId }, asOwner);
  expect(await use()).toBe("unauthenticated");
});
