import { expect } from "vitest";
import { listAuditLog } from "~/features/audit/list-audit-log.server";
import { outcomeOf, test } from "../../../../tests/support/staff";
import { correctLoginPhone, correctProfile, getAccountProfile } from "./correct-account.server";
import { listStudents } from "./list-accounts.server";
import { issueResetLink } from "./recover-account.server";

const asCounsellor = { as: "counsellor" };
const asAdmin = { as: "admin" };

test("a counsellor corrects a student, by the profile's own rules", async ({ run, logins }) => {
  const { personId } = logins.student;
  const correct = (details) =>
    run(correctProfile, { personId, name: "Mira Sen", ...details }, asCounsellor);
  await correct({ city: "Pune", pincode: "411 001", email: "other@example.com" });
  expect((await run(listStudents, { q: "mira" }, asCounsellor)).rows).toMatchObject([
    { city: "Pune", email: logins.student.email },
  ]);
  expect((await run(listAuditLog, {}, asAdmin)).rows).toMatchObject([
    { operation: "correct-profile", subjectName: "Mira Sen" },
  ]);

  const refusal = await correct({ dob: "1/1/2020", pincode: "41" }).catch((error) => error);
  expect(Object.keys(refusal.fields)).toEqual([
    "pincode",
    "guardianName",
    "guardianPhone",
    "guardianConsent",
  ]);
});

test("a new login phone must be free, and ends a link that was handed over", async ({
  run,
  db,
  logins,
}) => {
  const { personId } = logins.student;
  await run(issueResetLink, { personId }, asCounsellor);
  await run(correctLoginPhone, { personId, phone: "+91 98111 22334" }, asCounsellor);
  expect(await run(getAccountProfile, { personId }, asCounsellor)).toMatchObject({
    loginPhone: "9811122334",
    profile: { phone: "9811122334" },
  });
  expect(await db.selectFrom("accountLinks").selectAll().execute()).toEqual([]);

  const taken = { personId: logins.teacher.personId, phone: "9811122334" };
  expect(await outcomeOf(run(correctLoginPhone, taken, asAdmin))).toBe("invalid");
});

test.for([
  ["counsellor", "teacher", "not_found"],
  ["counsellor", "admin", "not_found"],
  ["accountant", "student", "forbidden"],
  ["admin", "owner", "forbidden"],
  ["admin", "admin", "forbidden"],
])("a %s cannot correct the %s", async ([as, whom, outcome], { run, logins }) => {
  const input = { personId: logins[whom].personId, name: "New Name", phone: "9811122334" };
  for (const operation of [getAccountProfile, correctProfile, correctLoginPhone]) {
    expect(await outcomeOf(run(operation, input, { as }))).toBe(outcome);
  }
});
