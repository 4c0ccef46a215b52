import Papa from "papaparse";
import { expect } from "vitest";
import { createApiKey } from "~/features/accounts/api-keys/manage-api-keys.server";
import { listAuditLog } from "~/features/audit/list-audit-log.server";
import { listLeads } from "~/features/leads/list-leads.server";
import { addLead } from "~/features/leads/people/add-lead.server";
import { listOutbox } from "~/features/outbox/list-outbox.server";
import { asCounsellor, asha, asOwner, ravi, test, visitor } from "../../tests/support/leads";
import { outcomeOf, test as staffTest } from "../../tests/support/staff";
import { exportKinds } from "./export-kinds.server";
import { csvStreams, exportTable } from "./export-table.server";

const ticketIn = ({ url }) => ({ ticket: url.split("ticket=")[1] });

async function rowsOf({ csv }, afterEachPiece = () => {}) {
  let text = "";
  for await (const piece of csv) {
    text += piece;
    await afterEachPiece();
  }
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

async function download(run, input) {
  const ticket = ticketIn(await run(exportTable, input, asOwner));
  return rowsOf(await run(csvStreams.byTicket, ticket, asOwner));
}

test("leads come one to a row, as the list has them", async ({ run, enquire }) => {
  for (const person of [asha, ravi, visitor(1), { ...visitor(2), name: "=HYPERLINK(1) राव" }]) {
    await enquire(person);
  }
  await run(addLead, { phone: "+91 98111 22334" }, asOwner);

  const all = await download(run, { table: "leads", sort: "enquired", page: 2 });
  expect(all.map((row) => Object.values(row).slice(0, 3))).toEqual([
    ["Asha Rao", "9876543210", "asha@example.com"],
    ["Visitor 1", "9000000001", "visitor1@example.com"],
    ["'=HYPERLINK(1) राव", "9000000002", "visitor2@example.com"],
    ["", "9811122334", ""],
  ]);

  const wanted = { q: "visitor", stage: "open", sort: "-name" };
  const { rows } = await run(listLeads, wanted, asOwner);
  const found = await download(run, { table: "leads", ...wanted });
  expect(found).toHaveLength(2);
  expect(found.map(({ phone }) => phone)).toEqual(rows.map(({ phone }) => phone));
});

test("an export is audited with its filters, but not with what was searched for", async ({
  run,
}) => {
  await run(exportTable, { table: "leads", q: "Asha", stage: "lost", source: "", x: "y" }, asOwner);
  const [entry] = (await run(listAuditLog, {}, asOwner)).rows;
  expect(entry.details).toEqual({ table: "leads", stage: "lost", searched: true });
});

test("a counsellor cannot export, even with an owner's address", async ({ run }) => {
  const ticket = ticketIn(await run(exportTable, { table: "leads" }, asOwner));
  for (const { name: kind } of exportKinds) {
    expect(await outcomeOf(run(exportTable, { table: kind }, asCounsellor))).toBe("forbidden");
  }
  expect(await outcomeOf(run(csvStreams.byTicket, ticket, asCounsellor))).toBe("forbidden");
  expect(await outcomeOf(run(csvStreams.byTicket, ticket, { as: "admin" }))).toBe("not_found");
  expect(await outcomeOf(run(csvStreams.whole, { table: "leads" }, asOwner))).toBe("not_found");
});

staffTest("a key exports only what it may list", async ({ run, runWithKey }) => {
  const { key } = await run(createApiKey, { name: "Sync", role: "admin" }, asOwner);
  const own = ticketIn(await runWithKey(key, exportTable, { table: "staff" }));
  expect(await rowsOf(await runWithKey(key, csvStreams.byTicket, own))).toHaveLength(4);

  expect(await outcomeOf(runWithKey(key, exportTable, { table: "api-keys" }))).toBe("forbidden");
  const makers = ticketIn(await run(exportTable, { table: "api-keys" }, asOwner));
  expect(await outcomeOf(runWithKey(key, csvStreams.byTicket, makers))).toBe("not_found");
});

test("rows that move or go meanwhile make no other row go missing or come twice", async ({
  run,
  db,
}) => {
  const subjects = Array.from({ length: 700 }, (_, number) => `Mail ${number}`);
  const job = { kind: "mail", status: "sent", attempts: 1, searchText: "" };
  const times = { dueAt: new Date(), createdAt: new Date() };
  const jobs = subjects.map((subject, at) => ({
    ...job,
    ...times,
    subject,
    recipient: `${9000 - at}`,
  }));
  await db.insertInto("outbox").values(jobs).execute();

  let pieces = 0;
  const opened = await run(csvStreams.whole, { table: "outbox", sort: "to" }, { as: "internal" });
  const rows = await rowsOf(opened, async () => {
    if (++pieces !== 2) return;
    const update = db.updateTable("outbox");
    await update.set({ recipient: "9999" }).where("subject", "=", "Mail 699").execute();
    await update.set({ recipient: "1000" }).where("subject", "=", "Mail 0").execute();
    await db.deleteFrom("outbox").where("subject", "in", ["Mail 698", "Mail 1"]).execute();
  });
  expect(rows.map(({ subject }) => subject)).toEqual(
    subjects.filter((subject) => subject !== "Mail 1").reverse(),
  );
});

test("every kind has a name of its own, and only text in its cells", async ({ run }) => {
  expect(new Set(exportKinds.map(({ name }) => name)).size).toBe(exportKinds.length);
  for (const { name: kind } of exportKinds) {
    expect(JSON.stringify(await download(run, { table: kind })), kind).not.toMatch(
      /\[object|undefined/,
    );
    expect(await download(run, { table: kind, q: "%_nothing" }), kind).toEqual([]);
  }
});

test("a course has its price in rupees, and names in place of ids", async ({ run, db }) => {
  await db.updateTable("courses").set({ pricePaise: 1_499_950 }).execute();
  const courses = await download(run, { table: "courses" });
  expect(courses).toHaveLength(20);
  expect(courses[0]).toMatchObject({
    title_hi: expect.stringMatching(/\p{Script=Devanagari}/u),
    category: expect.stringMatching(/^[A-Z]/),
    price: "14999.5",
    duration: expect.stringMatching(/^\d+ (week|month)s?$/),
    certificate: "yes",
    status: "published",
  });
});

test("the audit log's days are the site's, and both ends count", async ({ run, db }) => {
  const entry = { personId: 1, operation: "take-lead", details: "{}", address: "", searchText: "" };
  const instants = ["04T18:29:59", "04T18:30:00", "06T18:29:59", "06T18:30:00"];
  const entries = instants.map((at) => ({ ...entry, createdAt: new Date(`2026-03-${at}Z`) }));
  await db.insertInto("auditLog").values(entries).execute();

  const wanted = { from: "2026-03-05", to: "6/3/2026", action: "take-lead" };
  expect((await run(listAuditLog, wanted, asOwner)).total).toBe(2);
  expect((await download(run, { table: "audit-log", ...wanted })).map(({ when }) => when)).toEqual([
    "2026-03-06 23:59:59",
    "2026-03-05 00:00:00",
  ]);
});

test("the outbox is searched by subject and filtered by status", async ({ run, enquire }) => {
  await enquire({ ...asha, name: "ज़ोया Khan" });
  await enquire(visitor(1));
  const subjects = async (wanted) => [
    ...new Set((await run(listOutbox, wanted, asOwner)).rows.map(({ subject }) => subject)),
  ];
  expect(await subjects({ q: "जोया KHAN", status: "waiting" })).toEqual([
    "New enquiry from ज़ोया Khan",
  ]);
  expect(await subjects({ status: "failed" })).toEqual([]);
});
