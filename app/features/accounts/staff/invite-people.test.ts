import { expect } from "vitest";
import { outcomeOf, test } from "../../../../tests/support/staff";
import { getAccount } from "./get-account.server";
import { createStudent, inviteStaff } from "./invite-people.server";
import { listInstructors, listStaff, listStudents, listUsers } from "./list-accounts.server";
import { countRoleRequests, decideRoleRequest } from "./role-requests.server";
import { suspendAccount } from "./suspend-account.server";

const asAdmin = { as: "admin" };
const ravi = { name: "रवि वर्मा", phone: "+91 98765-43210" };
const mails = (db) => db.selectFrom("outbox").select(["recipient", "subject"]).execute();

test("a phone alone makes a student, with a message in their language and no mail", async ({
  run,
  db,
}) => {
  const { personId, invitation } = await run(createStudent, { ...ravi, locale: "hi" }, asAdmin);
  expect(invitation.whatsapp).toBe("9876543210");
  expect(invitation.message).toMatch(/^नमस्ते रवि वर्मा.*9876543210.*\/hi\/invitation\?token=/s);
  expect(await mails(db)).toEqual([]);
  expect(await run(getAccount, { personId }, asAdmin)).toMatchObject({
    email: null,
    roles: ["student"],
    status: "invited",
  });
});

test("a sibling shares the phone as a contact, and needs an email to log in", async ({ run }) => {
  await run(createStudent, ravi, asAdmin);
  const sister = { ...ravi, name: "Asha Verma" };
  await expect(run(createStudent, sister, asAdmin)).rejects.toHaveProperty("fields.phone");
  const { personId } = await run(createStudent, { ...sister, email: "asha@example.com" }, asAdmin);
  expect(await run(getAccount, { personId }, asAdmin)).toMatchObject({
    phone: "9876543210",
    phoneNumber: null,
  });
});

test("inviting an email that someone has signed up with gives them nothing", async ({
  run,
  logins,
}) => {
  const invitee = { name: "Meera", email: "USER@example.com", roles: "admin" };
  await expect(run(inviteStaff, invitee, asAdmin)).rejects.toHaveProperty("fields.email");
  const { roles } = await run(getAccount, { personId: logins.user.personId }, asAdmin);
  expect(roles).toEqual(["user"]);
});

test("lists keep to their roles, and are searched, filtered, sorted and paged", async ({
  run,
  logins,
}) => {
  const names = async (list, input) =>
    (await run(list, input, asAdmin)).rows.map((row) => row.name);
  await run(createStudent, ravi, asAdmin);
  await run(createStudent, { name: "asha", phone: "9000000000" }, asAdmin);
  await run(suspendAccount, { personId: logins.intern.personId }, asAdmin);

  expect(await names(listStudents, {})).toEqual(["asha", ravi.name, "Test student"]);
  expect((await names(listStudents, { sort: "name" }))[0]).toBe("asha");
  expect(await names(listStudents, { q: "098765 43210" })).toEqual([ravi.name]);
  expect(await names(listStudents, { status: "active" })).toEqual(["Test student"]);
  expect(await names(listInstructors, {})).toEqual(["Test teacher", "Test intern"]);
  expect(await names(listStaff, { role: "owner" })).toEqual(["Test owner"]);
  expect(await names(listUsers, { status: "suspended" })).toEqual(["Test intern"]);
  expect(await run(listStudents, { page: 2 }, asAdmin)).toMatchObject({ rows: [], total: 3 });
  expect(await outcomeOf(run(listStudents, { role: "owner" }, asAdmin))).toBe("invalid");
});

test("a request is decided once, mailed, and gives the role only if approved", async ({
  run,
  db,
  logins,
}) => {
  const { id: userId, personId } = logins.user;
  const asked = ["teacher", "intern"].map((role) => ({
    userId,
    role,
    status: "pending",
    createdAt: new Date(),
  }));
  const [teacher, intern] = await db
    .insertInto("roleRequests")
    .values(asked)
    .returning("id")
    .execute();
  const decide = ({ id }, decision) => outcomeOf(run(decideRoleRequest, { id, decision }, asAdmin));
  expect(await run(countRoleRequests, {}, asAdmin)).toBe(2);

  const racing = await Promise.all([decide(teacher, "approved"), decide(teacher, "approved")]);
  expect(racing.sort()).toEqual(["conflict", "done"]);
  await decide(intern, "declined");
  expect((await run(getAccount, { personId }, asAdmin)).roles).toEqual(["user", "teacher"]);
  expect(await run(countRoleRequests, {}, asAdmin)).toBe(0);
  expect(await mails(db)).toEqual([
    { recipient: "user@example.com", subject: expect.stringContaining("approved") },
    { recipient: "user@example.com", subject: expect.stringContaining("About your request") },
  ]);
});
