import { sql } from "kysely";
import { expect } from "vitest";
import { json } from "~/db/columns";
import { isPostgres } from "~/db/connection";
import { grantRole } from "~/features/accounts/logins.server";
import { revealMemberNumber } from "~/features/members/reveal-member-number.server";
import { updateOwnProfile } from "~/features/profile/update-own-profile.server";
import { sweepFiles } from "~/platform/files/lifecycle";
import { password } from "../../tests/support/logins";
import { test } from "../../tests/support/operations";
import { blankPicture, fileOf, pdf, storedNames } from "../../tests/support/uploads";
import { applyForMembership } from "./apply-for-membership.server";
import { erasePerson } from "./erase-person.server";
import { exportOwnData } from "./export-own-data.server";
import { personalData } from "./personal-data.server";
import { sendEnquiry } from "./send-enquiry.server";

/** Tables that look personal and that no feature exports or erases, each with its reason. */
const leftAlone = {
  outbox: "Each feature removes the mail to and about its own records",
  branches: "The company's own addresses",
};

const personalColumn = /(person|user|author|owner)_id$|_by$|email|phone|recipient|address/;
const camelCase = (name) => name.replace(/_(.)/g, (_match, letter) => letter.toUpperCase());

const asha = { name: "Asha Zutshi", email: "admin@example.com", phone: "9876543210" };
const brother = { name: "Bhanu Wadhwa", email: "bhanu@example.com", phone: asha.phone };
const asAsha = { as: "admin", address: "203.0.113.7" };
const tracesOfAsha = /zutshi|admin@example|palasia|203\.0\.113\.7/i;

const loginOf = (db, email) =>
  db.selectFrom("users").selectAll().where("email", "=", email).executeTakeFirst();
const setConfirmed = (db, emailVerified) =>
  db
    .updateTable("users")
    .set({ name: asha.name, emailVerified })
    .where("email", "=", asha.email)
    .execute();

/** The tables in which any row holds this text. */
async function tablesHolding(db, pattern) {
  const holding = [];
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    if (pattern.test(JSON.stringify(rows))) holding.push(camelCase(name));
  }
  return holding.sort();
}

/** The tables with a foreign key to a person or a login, whatever its column is called. */
async function referringTables(db) {
  const found = isPostgres(db)
    ? sql`select conrelid::regclass::text as name from pg_constraint
          where confrelid in ('people'::regclass, 'users'::regclass)`
    : sql`select own.name from sqlite_schema own, pragma_foreign_key_list(own.name) link
          where own.type = 'table' and link."table" in ('people', 'users')`;
  return (await found.execute(db)).rows;
}

async function sendForms(run, person) {
  await run(sendEnquiry, person);
  const proofs = { documentType: "pan", documentNumber: "ABCPE1234F", documentFile: fileOf(pdf) };
  await run(applyForMembership, { ...person, ...proofs });
}

async function leaveTraces({ run, db }) {
  await setConfirmed(db, true);
  const photo = fileOf(await blankPicture().jpeg().toBuffer());
  await run(updateOwnProfile, { ...asha, address: "12 Palasia Road", photo }, asAsha);
  await sendForms(run, asha);
  await run(revealMemberNumber, { id: 1, which: "documentNumber" }, asAsha);
  const { personId } = await loginOf(db, asha.email);
  const words = {
    name: json({ en: asha.name }),
    text: json({ en: "Patient teachers" }),
    searchText: "",
  };
  await db.updateTable("tutors").set({ personId, name: words.name }).where("id", "=", 1).execute();
  await db
    .insertInto("reviews")
    .values({ ...words, personId, status: "approved", rating: 5, writtenAt: new Date() })
    .execute();
}

test("every table that can hold personal data is answered for", async ({ db }) => {
  const answered = [...personalData.flatMap(({ tables }) => tables), ...Object.keys(leftAlone)];
  const referring = await referringTables(db);
  const lookingPersonal = (await db.introspection.getTables()).filter(({ columns }) =>
    columns.some(({ name }) => personalColumn.test(name)),
  );
  expect(referring).toContainEqual({ name: "sessions" });
  expect(lookingPersonal.map(({ name }) => name)).toContain("enquiries");

  const personal = [...referring, ...lookingPersonal].map(({ name }) => camelCase(name));
  expect(personal.filter((table) => !answered.includes(table))).toEqual([]);
});

test("the download has the person's own records, no secret, and nothing of a brother", async ({
  run,
  db,
}) => {
  await leaveTraces({ run, db });
  await sendForms(run, brother);

  const held = await run(exportOwnData, {}, asAsha);
  expect(held).toMatchObject({
    profile: { name: asha.name, address: "12 Palasia Road" },
    login: { email: asha.email, roles: ["admin"] },
    photo: expect.stringContaining("/pictures/"),
    enquiries: [{ name: asha.name }],
    memberApplications: [{ name: asha.name, documentNumber: "XXXXXX234F" }],
    reviews: [{ rating: 5 }],
    tutorProfiles: [{ name: { en: asha.name } }],
    staffActions: [{ operation: "reveal-member-number" }],
  });
  expect(JSON.stringify(held)).not.toMatch(/bhanu|argon2|ABCPE|sealed|token|hash/i);
});

test("erasure leaves no trace in any table or file, and keeps the audit trail", async ({
  app,
  run,
  db,
}) => {
  await leaveTraces({ run, db });
  const { personId } = await loginOf(db, asha.email);
  expect(await tablesHolding(db, tracesOfAsha)).toEqual(
    expect.arrayContaining(["auditLog", "enquiries", "memberApplications", "outbox", "reviews"]),
  );

  await run(erasePerson, { password }, asAsha);
  await sweepFiles(app);
  expect(await tablesHolding(db, tracesOfAsha)).toEqual([]);
  expect(await tablesHolding(db, new RegExp(asha.phone))).toEqual([]);
  expect(await storedNames(app.config.dataDir)).toEqual([]);
  expect(await db.selectFrom("auditLog").selectAll().execute()).toMatchObject([
    { personId, operation: "reveal-member-number" },
  ]);
});

for (const [first, second] of [
  [asha, brother],
  [brother, asha],
]) {
  test(`a brother on the same phone keeps his records when ${first.name} enquired first`, async ({
    app,
    run,
    db,
  }) => {
    await setConfirmed(db, true);
    await run(updateOwnProfile, { name: asha.name }, asAsha);
    await sendForms(run, first);
    await sendForms(run, second);
    await run(erasePerson, { password }, asAsha);
    await sweepFiles(app);

    expect(await tablesHolding(db, tracesOfAsha)).toEqual([]);
    expect(await tablesHolding(db, /Bhanu/)).toEqual(
      expect.arrayContaining(["enquiries", "leads", "memberApplications", "outbox"]),
    );
    expect(await storedNames(app.config.dataDir)).toHaveLength(1);
  });
}

test("typing someone's email and phone neither shows nor erases what they sent", async ({
  run,
  db,
}) => {
  await setConfirmed(db, false);
  await sendForms(run, asha);
  await run(updateOwnProfile, { name: "Someone Else", phone: asha.phone }, asAsha);

  expect(JSON.stringify(await run(exportOwnData, {}, asAsha))).not.toContain("Zutshi");
  await run(erasePerson, { password }, asAsha);
  expect(await tablesHolding(db, /Zutshi/)).toEqual(
    expect.arrayContaining(["enquiries", "leads", "memberApplications"]),
  );
});

test("a wrong password erases nothing", async ({ run, db }) => {
  await expect(run(erasePerson, { password: "not the one" }, asAsha)).rejects.toMatchObject({
    status: 422,
  });
  expect(await loginOf(db, asha.email)).toBeDefined();
});

test("the last owner cannot leave, not even by racing the other", async ({ run, db }) => {
  const leave = (as) => run(erasePerson, { password }, { as });
  await expect(leave("owner")).rejects.toThrow("You are the only owner");

  await grantRole(db, (await loginOf(db, asha.email)).id, "owner");
  const outcomes = await Promise.allSettled([leave("owner"), leave("admin")]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});
