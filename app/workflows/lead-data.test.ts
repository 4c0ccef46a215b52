import { expect } from "vitest";
import { listAuditLog } from "~/features/audit/list-audit-log.server";
import { addLeadNote } from "~/features/leads/follow-ups/add-note.server";
import { listLeads } from "~/features/leads/list-leads.server";
import { tieLeadToLogin } from "~/features/leads/people/lead-person.server";
import { asCounsellor, asha, asOwner, ravi, test, visitor } from "../../tests/support/leads";
import { outcomeOf } from "../../tests/support/staff";
import { eraseLead, exportLeadData } from "./lead-data.server";

async function tablesHolding(db, text) {
  const holding = [];
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    if (text.test(JSON.stringify(rows))) holding.push(name);
  }
  return holding;
}

test("the download has their enquiries and not their brother's", async ({ run, enquire }) => {
  const id = await enquire(asha);
  await enquire(ravi);
  const { held } = await run(exportLeadData, { id }, asOwner);
  expect(held).toMatchObject({ profile: asha, enquiries: [asha] });
  expect(JSON.stringify(held)).not.toMatch(/ravi/i);
  expect((await run(listAuditLog, {}, asOwner)).rows).toMatchObject([
    { operation: "export-lead-data", subjectName: asha.name },
  ]);
});

test("what bears their email elsewhere is theirs only if they wrote from it", async ({
  run,
  enquire,
}) => {
  const id = await enquire(asha);
  await enquire(visitor(1));
  await enquire({ ...visitor(1), name: "Someone Else", email: asha.email });
  const count = async (input) => (await run(exportLeadData, input, asOwner)).held.enquiries.length;
  expect([await count({ id }), await count({ id, emailIsTheirs: true })]).toEqual([1, 2]);
});

test("erasing leaves nothing of them, and leaves their brother a lead", async ({
  run,
  enquire,
  db,
}) => {
  const id = await enquire(asha);
  await enquire(ravi);
  await run(addLeadNote, { id, note: "Asha Rao wants evenings" }, asOwner);
  const traces = /asha rao|asha@/i;
  expect(await tablesHolding(db, traces)).toContain("outbox");

  await run(eraseLead, { id }, asOwner);
  expect(await tablesHolding(db, traces)).toEqual([]);
  expect((await run(listLeads, {}, asOwner)).rows).toMatchObject([ravi]);
  expect((await run(listAuditLog, {}, asOwner)).rows[0].operation).toBe("erase-lead");
});

test("neither is for a counsellor, nor for a lead with a login", async ({
  run,
  enquire,
  addLogin,
  context,
}) => {
  const id = await enquire(asha);
  await tieLeadToLogin(context, (await addLogin(asha.name, "student", asha.email)).personId);
  for (const operation of [exportLeadData, eraseLead]) {
    expect(await outcomeOf(run(operation, { id }, asCounsellor))).toBe("forbidden");
    expect(await outcomeOf(run(operation, { id }, asOwner))).toBe("conflict");
  }
});
