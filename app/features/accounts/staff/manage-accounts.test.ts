import { expect } from "vitest";
import { can, permissions, reaches, roles } from "~/lib/permissions";
import { outcomeOf, test } from "../../../../tests/support/staff";
import { getAccount } from "./get-account.server";
import { createStudent, inviteStaff } from "./invite-people.server";
import { setSecuritySettings } from "./manage-security.server";
import { activeOwnerIds } from "./reach.server";
import { endAccountLogins, issueResetLink, resetTwoStep } from "./recover-account.server";
import { setRoles } from "./set-roles.server";
import { restoreAccount, suspendAccount } from "./suspend-account.server";

const [asOwner, asAdmin, asCounsellor] = ["owner", "admin", "counsellor"].map((as) => ({ as }));
const acts = [issueResetLink, endAccountLogins, resetTwoStep, suspendAccount, restoreAccount];
const links = (db) => db.selectFrom("accountLinks").selectAll().execute();

test("an admin can do nothing to an owner, and cannot make one", async ({ run, logins }) => {
  for (const act of [...acts, setRoles]) {
    const input = { personId: logins.owner.personId, roles: "user" };
    expect(await outcomeOf(run(act, input, asAdmin)), act.name).toBe("forbidden");
  }
  for (const { personId } of [logins.admin, logins.user]) {
    const promotion = run(setRoles, { personId, roles: ["admin", "owner"] }, asAdmin);
    expect(await outcomeOf(promotion)).toBe("forbidden");
  }
  const invitee = { name: "Meera", email: "meera@example.com", roles: "owner" };
  expect(await outcomeOf(run(inviteStaff, invitee, asAdmin))).toBe("forbidden");
});

test("staff cannot use these powers on their own account", async ({ run, logins }) => {
  for (const act of acts) {
    const own = run(act, { personId: logins.owner.personId }, asOwner);
    expect(await outcomeOf(own), act.name).toBe("forbidden");
  }
});

test("a counsellor finds students only", async ({ run, logins }) => {
  for (const role of roles) {
    for (const operation of [getAccount, issueResetLink]) {
      const outcome = outcomeOf(run(operation, { personId: logins[role].personId }, asCounsellor));
      expect(await outcome, role).toBe(role === "student" ? "done" : "not_found");
    }
  }
});

test("a counsellor gets no link for a student who has, or has asked for, more", async ({
  run,
  db,
  logins,
}) => {
  const { id: userId, personId } = logins.student;
  for (const role of ["intern", "teacher", "accountant", "admin"]) {
    await run(setRoles, { personId, roles: "student" }, asOwner);
    await run(issueResetLink, { personId }, asCounsellor);
    await run(setRoles, { personId, roles: ["student", role] }, asOwner);
    expect(await links(db), `the link kept from before becoming ${role}`).toEqual([]);
    expect(await outcomeOf(run(issueResetLink, { personId }, asCounsellor))).toBe("forbidden");
  }

  await run(setRoles, { personId, roles: "student" }, asOwner);
  const request = { userId, role: "teacher", status: "pending", createdAt: new Date() };
  await db.insertInto("roleRequests").values(request).execute();
  expect(await outcomeOf(run(issueResetLink, { personId }, asCounsellor))).toBe("forbidden");
});

test("no role reaches one that has a permission which it lacks", () => {
  for (const own of roles) {
    for (const other of roles.filter((role) => reaches({ roles: [own] }, [role]))) {
      const beyond = permissions.filter(
        (permission) => can({ roles: [other] }, permission) && !can({ roles: [own] }, permission),
      );
      expect(beyond, `${own} over ${other}`).toEqual([]);
    }
  }
});

test("roles left out of a call are an error, not an order to remove all", async ({
  run,
  logins,
}) => {
  await expect(run(setRoles, { personId: logins.admin.personId }, asOwner)).rejects.toMatchObject({
    fields: { roles: ["Choose at least one role"] },
  });
});

test("the last owner stays, even with another who has yet to choose a password", async ({
  run,
  logins,
}) => {
  const stepDown = () =>
    run(setRoles, { personId: logins.owner.personId, roles: "admin" }, asOwner);
  await run(inviteStaff, { name: "Meera", email: "meera@example.com", roles: "owner" }, asOwner);
  expect(await outcomeOf(stepDown())).toBe("conflict");
  await run(setRoles, { personId: logins.admin.personId, roles: "owner" }, asOwner);
  expect(await outcomeOf(stepDown())).toBe("done");
});

for (const [first, second] of [
  [suspendAccount, suspendAccount],
  [setRoles, setRoles],
  [suspendAccount, setRoles],
]) {
  test(`two owners who race ${first.name} against ${second.name} leave one`, async ({
    run,
    db,
    logins,
  }) => {
    await run(setRoles, { personId: logins.admin.personId, roles: "owner" }, asOwner);
    const outcomes = await Promise.all([
      outcomeOf(run(first, { personId: logins.admin.personId, roles: "user" }, asOwner)),
      outcomeOf(run(second, { personId: logins.owner.personId, roles: "user" }, asAdmin)),
    ]);
    expect(outcomes.filter((outcome) => outcome === "done")).toHaveLength(1);
    expect(await activeOwnerIds(db)).toHaveLength(1);
  });
}

test("suspension cancels links and allows no new one until it is lifted", async ({ run, db }) => {
  const { personId } = await run(createStudent, { name: "Ravi", phone: "9876543210" }, asAdmin);
  await run(suspendAccount, { personId }, asAdmin);
  expect(await links(db)).toEqual([]);
  expect(await outcomeOf(run(issueResetLink, { personId }, asAdmin))).toBe("conflict");
  await run(restoreAccount, { personId }, asAdmin);
  expect(await outcomeOf(run(issueResetLink, { personId }, asAdmin))).toBe("done");
});

test("a lost second step is switched off, and only an owner who has one can require it", async ({
  run,
  db,
  logins,
}) => {
  const requireIt = () => run(setSecuritySettings, { staffNeedTwoStep: true }, asOwner);
  expect(await outcomeOf(requireIt())).toBe("invalid");
  await db.updateTable("users").set({ twoFactorEnabled: true }).execute();
  expect(await requireIt()).toEqual({ gmailOnly: false, staffNeedTwoStep: true });

  const { personId } = logins.teacher;
  await run(resetTwoStep, { personId }, asAdmin);
  expect(await run(getAccount, { personId }, asAdmin)).toMatchObject({ twoFactorEnabled: false });
});
