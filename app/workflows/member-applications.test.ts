import { expect } from "vitest";
import { declineMemberApplication as decline } from "~/features/members/decline-member-application.server";
import { listMemberApplications } from "~/features/members/list-member-applications.server";
import { suggestedRole } from "~/features/members/member-options";
import { openMemberDocument } from "~/features/members/open-member-document.server";
import { revealMemberNumber } from "~/features/members/reveal-member-number.server";
import { sweepFiles } from "~/platform/files/lifecycle";
import { test } from "../../tests/support/operations";
import { fileOf, html, pdf, storedNames } from "../../tests/support/uploads";
import { applyForMembership as apply } from "./apply-for-membership.server";
import {
  approveMemberApplication as approve,
  getMemberApplication,
} from "./review-member-application.server";

const least = {
  name: "Kavita Rao",
  email: "kavita@example.com",
  phone: "9876543210",
  documentType: "pan",
};
const most = {
  ...least,
  designation: "mentor",
  address: "12 Palasia Road",
  aadhaar: "2341-2341-2346",
  documentNumber: "abcpe 1234 f",
  documentFile: fileOf(pdf),
  accountNumber: "0011 2233 4455",
  ifsc: "sbin0001234",
};
const id = 1;
const asAdmin = { as: "admin" };
const rowsOf = (db, table) => db.selectFrom(table).selectAll().execute();
const refusalOf = (attempt) =>
  attempt.then(
    () => "accepted",
    ({ fields }) => fields,
  );

async function rolesOf(db, email) {
  const held = await db
    .selectFrom("users")
    .innerJoin("userRoles", "userId", "users.id")
    .select("role")
    .where("email", "=", email)
    .orderBy("role")
    .execute();
  return held.map(({ role }) => role);
}

test("every broken rule is named at once", async ({ run }) => {
  expect(await refusalOf(run(apply, {}))).toEqual({
    name: ["Full name is required"],
    email: ["Email is required"],
    phone: ["Phone number is required"],
    documentType: ["Document type is required"],
  });
  const wrong = {
    name: "Ravi",
    email: "ravi@",
    aadhaar: "2341-2341-2345",
    documentNumber: "ABC1234566",
    accountNumber: "12ab",
    ifsc: "SBIN1",
  };
  expect(await refusalOf(run(apply, { ...least, ...wrong }))).toEqual({
    name: ["Full name must be at least 5 characters long"],
    email: ["Invalid email address"],
    aadhaar: [expect.stringContaining("Aadhaar")],
    documentNumber: [expect.stringContaining("PAN")],
    accountNumber: ["Account number must contain digits only"],
    ifsc: [expect.stringContaining("IFSC")],
  });
  expect(
    await refusalOf(run(apply, { ...least, accountNumber: 1.2345678901234568e17 })),
  ).toHaveProperty("accountNumber");
  expect(await refusalOf(run(apply, least))).toBe("accepted");
});

test("a web page named .pdf is refused, and no application is left", async ({ run, db }) => {
  const documentFile = fileOf(html, "pan.pdf", "application/pdf");
  expect(await refusalOf(run(apply, { ...least, documentFile }))).toHaveProperty("documentFile");
  expect(await rowsOf(db, "memberApplications")).toEqual([]);
});

test("numbers are unreadable in the database, masked on screen and revealed with a trace", async ({
  run,
  db,
}) => {
  await run(apply, most);
  const stored = JSON.stringify(await rowsOf(db, "memberApplications"));
  expect(stored).not.toMatch(/2341|ABCPE|1122334/i);
  expect(await run(getMemberApplication, { id }, asAdmin)).toMatchObject({
    aadhaar: "XXXX-XXXX-2346",
    documentNumber: "XXXXXX234F",
    accountNumber: "XXXXXXXX4455",
    ifsc: "SBIN0001234",
  });
  expect((await rowsOf(db, "outbox")).map(({ recipient }) => recipient).sort()).toEqual([
    "admin@example.com",
    "owner@example.com",
  ]);

  const reveal = (which) => run(revealMemberNumber, { id, which }, asAdmin);
  expect(await reveal("documentNumber")).toEqual({ number: "ABCPE1234F" });
  expect(await reveal("accountNumber")).toEqual({ number: "001122334455" });
  await run(openMemberDocument, { id }, asAdmin);
  expect(
    (await rowsOf(db, "auditLog")).map(({ operation, details }) => [operation, details]),
  ).toEqual([
    ["reveal-member-number", { id, which: "documentNumber" }],
    ["reveal-member-number", { id, which: "accountNumber" }],
    ["open-member-document", { id }],
  ]);
});

test("only reviewers see or decide an application, not even its sender", async ({ run }) => {
  await run(apply, { ...most, email: "user@example.com" }, { as: "user" });
  const input = { id, which: "accountNumber", role: "teacher" };
  const operations = [
    listMemberApplications,
    getMemberApplication,
    revealMemberNumber,
    openMemberDocument,
    approve,
    decline,
  ];
  for (const operation of operations) {
    await expect(run(operation, input)).rejects.toMatchObject({ status: 401 });
    for (const as of ["user", "teacher", "counsellor", "accountant"]) {
      await expect(run(operation, input, { as })).rejects.toMatchObject({ status: 403 });
    }
  }
});

test("approval invites the applicant in their language, with the role that staff choose", async ({
  run,
  db,
}) => {
  await run(apply, most, { locale: "hi" });
  expect(await refusalOf(run(approve, { id, role: "owner" }, { as: "owner" }))).toHaveProperty(
    "role",
  );
  const { invitation } = await run(approve, { id, role: "intern" }, asAdmin);
  expect(invitation.url).toContain("/hi/invitation?token=");
  expect(await rolesOf(db, least.email)).toEqual(["intern"]);
  expect(
    (await rowsOf(db, "outbox")).filter(({ recipient }) => recipient === least.email),
  ).toHaveLength(1);
});

test("a designation only suggests a role", () => {
  const designations = ["Teacher", "Mentor", "Trainer", "BDE", "Student", "HR", null];
  expect(designations.map(suggestedRole).join()).toBe(
    "teacher,teacher,teacher,counsellor,student,user,user",
  );
});

test("a login with the same email gains nothing until it is confirmed or vouched for", async ({
  run,
  db,
}) => {
  await db.updateTable("users").set({ emailVerified: false }).execute();
  await db
    .updateTable("users")
    .set({ emailVerified: true })
    .where("email", "=", "student@example.com")
    .execute();
  await run(apply, { ...least, email: "User@Example.com" });
  await run(apply, { ...least, email: "student@example.com" });

  expect(await refusalOf(run(approve, { id, role: "counsellor" }, asAdmin))).toHaveProperty(
    "linkLogin",
  );
  expect(await rolesOf(db, "user@example.com")).toEqual(["user"]);

  // No link that sets a password is ever issued for a login that exists.
  const linked = await run(approve, { id, role: "counsellor", linkLogin: "on" }, asAdmin);
  expect(linked.invitation).toBeNull();
  expect(await rolesOf(db, "user@example.com")).toEqual(["counsellor", "user"]);

  await run(approve, { id: 2, role: "teacher" }, asAdmin);
  expect(await rolesOf(db, "student@example.com")).toEqual(["student", "teacher"]);
});

test("an application gives an admin no hold on an owner's account", async ({ run }) => {
  await run(apply, { ...least, email: "owner@example.com" });
  await expect(
    run(approve, { id, role: "student", linkLogin: "on" }, asAdmin),
  ).rejects.toMatchObject({ status: 403 });
});

test("of racing decisions, one stands", async ({ run, db }) => {
  await run(apply, least);
  const outcomes = await Promise.allSettled([
    run(approve, { id, role: "teacher" }, asAdmin),
    run(decline, { id }, { as: "owner" }),
    run(approve, { id, role: "student" }, { as: "owner" }),
  ]);
  expect(outcomes.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409, 409]);
  expect(
    (await rowsOf(db, "outbox")).filter(({ recipient }) => recipient === least.email),
  ).toHaveLength(1);
});

test("declining deletes the document and the numbers, and the list puts it last", async ({
  app,
  run,
}) => {
  await run(apply, least);
  await run(apply, most);
  await run(decline, { id: 2 }, asAdmin);
  await sweepFiles(app);

  expect(await storedNames(app.config.dataDir)).toEqual([]);
  expect(await run(getMemberApplication, { id: 2 }, asAdmin)).toMatchObject({
    status: "declined",
    aadhaar: null,
    documentNumber: null,
    accountNumber: null,
    hasDocument: false,
  });
  const { rows } = await run(listMemberApplications, { q: "+91 98765 43210" }, asAdmin);
  expect(rows.map(({ status }) => status)).toEqual(["waiting", "declined"]);
});
