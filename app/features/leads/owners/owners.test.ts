import { expect } from "vitest";
import { getLeadFigures } from "~/features/reports/get-lead-figures.server";
import { getLeadReport } from "~/features/reports/get-lead-report.server";
import { getTrafficSources } from "~/features/reports/get-traffic-sources.server";
import { getNeeds } from "~/features/reports/needs-you/get-needs.server";
import { sendEnquiry } from "~/workflows/send-enquiry.server";
import { asCounsellor, asha, asOwner, test, visitor } from "../../../../tests/support/leads";
import { addLeadNote } from "../follow-ups/add-note.server";
import { countFollowUps, listFollowUps } from "../follow-ups/list-follow-ups.server";
import { recordOutcome } from "../follow-ups/record-outcome.server";
import { getLead } from "../get-lead.server";
import { getLeadOptions } from "../get-lead-options.server";
import { listLeads } from "../list-leads.server";
import { addLead } from "../people/add-lead.server";
import { editLead } from "../people/edit-lead.server";
import { mergeLeads } from "../people/merge-leads.server";
import { splitLead } from "../people/split-lead.server";
import { reassignLeads } from "./reassign-leads.server";
import { takeLead } from "./take-lead.server";

async function leadsByOwner(run) {
  const counts = {};
  for (const { ownerName } of (await run(listLeads, {}, asOwner)).rows)
    counts[ownerName] = (counts[ownerName] ?? 0) + 1;
  return counts;
}

test("enquiries at the same moment are shared evenly", async ({ run, addLogin }) => {
  await addLogin("Priya");
  await addLogin("Imran");
  await Promise.all(Array.from({ length: 9 }, (_, number) => run(sendEnquiry, visitor(number))));
  expect(await leadsByOwner(run)).toEqual({ Priya: 3, Imran: 3, "Test counsellor": 3 });
});

test("only the lead's own counsellor is mailed, beside the admins", async ({
  db,
  enquire,
  addLogin,
}) => {
  await enquire(asha);
  await addLogin("Priya");
  await db.deleteFrom("outbox").execute();
  await enquire(asha);
  const mails = await db.selectFrom("outbox").select("recipient").orderBy("recipient").execute();
  expect(mails.map(({ recipient }) => recipient)).toEqual([
    "admin@example.com",
    "counsellor@example.com",
    "owner@example.com",
  ]);
});

const departures = {
  suspended: (db, id) =>
    db.updateTable("users").set({ suspendedAt: new Date() }).where("id", "=", id),
  "given another role": (db, id) => db.deleteFrom("userRoles").where("userId", "=", id),
  deleted: (db, id) => db.deleteFrom("users").where("id", "=", id),
};
for (const [how, depart] of Object.entries(departures)) {
  test(`a counsellor who is ${how} gets no turn, and their leads show as unassigned`, async ({
    run,
    db,
    enquire,
    read,
    addLogin,
  }) => {
    const priya = await addLogin("Priya");
    const { id } = await run(addLead, asha, priya);
    await depart(db, priya.userId).execute();
    for (const number of [1, 2]) await enquire(visitor(number));
    expect(await leadsByOwner(run)).toEqual({ null: 1, "Test counsellor": 2 });
    expect((await run(listFollowUps, { owner: "none" }, asCounsellor)).rows).toMatchObject([
      { id },
    ]);

    await run(recordOutcome, { id, outcome: "no_answer" }, asCounsellor);
    expect((await read(id)).ownerName).toBe("Test counsellor");
  });
}

test("of two counsellors who take a lead at once, one gets it", async ({
  run,
  enquire,
  addLogin,
}) => {
  const id = await enquire(asha);
  await run(reassignLeads, { ids: id, to: "none" }, asOwner);
  const seats = [asCounsellor, await addLogin("Priya")];
  const results = await Promise.allSettled(seats.map((seat) => run(takeLead, { id }, seat)));
  expect(results.map(({ reason }) => reason?.status).sort()).toEqual([404, undefined]);
});

test("leads are reassigned by choice or by filter, to one owner or in turn", async ({
  run,
  enquire,
  read,
  addLogin,
}) => {
  for (const number of [1, 2, 3, 4, 5]) await enquire(visitor(number));
  const priya = await addLogin("Priya");
  await run(reassignLeads, { ids: [1, 2, 3, 4], to: priya.userId }, asOwner);
  expect(await leadsByOwner(run)).toEqual({ Priya: 4, "Test counsellor": 1 });
  expect((await read(1)).events[0]).toMatchObject({
    summary: "Assigned to Priya",
    author: "Test owner",
  });

  const shared = await run(
    reassignLeads,
    { everyMatch: true, owner: priya.userId, to: "in-turn" },
    asOwner,
  );
  expect(shared.count).toBe(4);
  expect(await leadsByOwner(run)).toEqual({ Priya: 2, "Test counsellor": 3 });

  const student = await addLogin("Sunil", "student");
  for (const wrong of [{ ids: 1, to: student.userId }, { to: "none" }]) {
    await expect(run(reassignLeads, wrong, asOwner)).rejects.toMatchObject({ status: 422 });
  }
  await expect(run(reassignLeads, { ids: 1, to: "none" }, priya)).rejects.toMatchObject({
    status: 403,
  });
});

test("another counsellor's lead is not found, counted or searched", async ({
  run,
  enquire,
  addLogin,
}) => {
  const id = await enquire({ ...asha, itemKind: "course", itemId: 4, page: "/?utm_source=fair" });
  const priya = await addLogin("Priya");
  const { id: own } = await run(addLead, { phone: "9000000001" }, priya);

  const attempts = [
    [getLead, { id }],
    [recordOutcome, { id, outcome: "no_answer" }],
    [addLeadNote, { id, note: "Hello" }],
    [takeLead, { id }],
    [editLead, { id, ...asha, source: "Other" }],
    [splitLead, { id, name: "Ravi" }],
    [mergeLeads, { id, otherId: own }],
    [mergeLeads, { id: own, otherId: id }],
  ];
  for (const [operation, input] of attempts) {
    await expect(run(operation, input, priya)).rejects.toMatchObject({ status: 404 });
  }
  const { ownerId } = await run(getLead, { id }, asCounsellor);
  for (const filters of [{ q: asha.phone }, { owner: ownerId }, { source: "fair" }]) {
    expect((await run(listLeads, filters, priya)).total).toBe(0);
  }
  expect(await run(countFollowUps, {}, priya)).toBe(1);
  expect(await run(getLeadFigures, {}, priya)).toMatchObject({ open: 1, enquiredInWeek: 1 });
  const everyList = { lists: ["owners", "sources"] };
  for (const operation of [
    listFollowUps,
    getNeeds,
    getLeadReport,
    getTrafficSources,
    getLeadOptions,
  ]) {
    expect(JSON.stringify(await run(operation, everyList, priya))).not.toMatch(
      /Asha|fair|Laravel|Test counsellor/,
    );
  }

  const named = { fields: { phone: ["Test counsellor already has a lead with this phone"] } };
  const phone = "+91 98765 43210";
  await expect(run(addLead, { phone }, priya)).rejects.toMatchObject(named);
  await expect(run(editLead, { id: own, phone, source: "Other" }, priya)).rejects.toMatchObject(
    named,
  );
  await expect(run(splitLead, { id: own, phone, name: "Ravi" }, priya)).rejects.toMatchObject(
    named,
  );
});
