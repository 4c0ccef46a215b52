import { expect } from "vitest";
import { asCounsellor, asha, asOwner, ravi, test, visitor } from "../../../../tests/support/leads";
import { addLeadNote } from "../follow-ups/add-note.server";
import { recordOutcome } from "../follow-ups/record-outcome.server";
import { listLeads } from "../list-leads.server";
import { addLead } from "./add-lead.server";
import { editLead } from "./edit-lead.server";
import { mergeLeads } from "./merge-leads.server";
import { findOrAddLead } from "./open-lead.server";
import { splitLead } from "./split-lead.server";

const search = async (run, q) =>
  (await run(listLeads, { q, sort: "name" }, asOwner)).rows.map(({ name }) => name);
const notesOf = ({ events }) => events.flatMap(({ note }) => note ?? []);

test("a number alone makes a lead, which a later enquiry names", async ({
  run,
  db,
  enquire,
  read,
}) => {
  const { id } = await run(addLead, { phone: "०९८७६५ ४३२१०" }, asCounsellor);
  expect(await read(id)).toMatchObject({
    name: "+91 98765 43210",
    ownerName: "Test counsellor",
    source: "Phone call",
  });
  expect((await read(id)).whatsappDraft).toMatch(/^Hello, this is/);
  expect(await run(addLead, { phone: asha.phone, note: "Rang again" }, asCounsellor)).toEqual({
    id,
    isNew: false,
  });
  expect(await db.selectFrom("outbox").selectAll().execute()).toEqual([]);

  expect(await enquire(asha)).toBe(id);
  expect(await read(id)).toMatchObject({
    name: asha.name,
    email: null,
    otherContacts: [asha.email],
  });
  expect(notesOf(await read(id))).toEqual(["Rang again"]);
  expect(await search(run, "+91 98765 4")).toEqual([asha.name]);
});

test("adding the same person quietly twice adds one lead and sends nothing", async ({
  context,
  db,
}) => {
  const first = await findOrAddLead(context, { ...asha, source: "FB", stage: "lost" });
  const again = await findOrAddLead(context, { email: asha.email, source: "Other" });
  expect(first).toMatchObject({ isNew: true, lead: { source: "Facebook", followUpOn: null } });
  expect(again).toMatchObject({ isNew: false, lead: { id: first.lead.id } });
  expect(await db.selectFrom("outbox").selectAll().execute()).toEqual([]);
});

test("a corrected number finds the lead, and the mistyped one no longer does", async ({
  run,
  enquire,
  read,
}) => {
  const { id } = await run(addLead, { phone: visitor(1).phone }, asCounsellor);
  await run(editLead, { id, ...asha, courseId: 4, source: "walk-IN" }, asCounsellor);
  const lead = await read(id);
  expect(lead).toMatchObject({ ...asha, about: "Full Stack with Laravel", source: "Walk-in" });
  expect(lead.events[0].summary).toBe("Changed the name, phone, email, course and source");
  expect(await enquire(visitor(1))).not.toBe(id);
  expect(await enquire(ravi)).toBe(id);

  for (const wrong of [{}, { ...asha, courseId: 9999 }, { ...asha, branchId: 9999 }]) {
    await expect(
      run(editLead, { id, source: "Other", ...wrong }, asCounsellor),
    ).rejects.toMatchObject({ status: 422 });
  }
});

test("a split gives a sibling his enquiries, notes and email, now and later", async ({
  run,
  enquire,
  read,
}) => {
  const id = await enquire({ ...asha, itemKind: "course", itemId: 1 });
  await enquire({ ...ravi, itemKind: "course", itemId: 4 }, { locale: "hi" });
  await run(addLeadNote, { id, note: "Hers" }, asCounsellor);
  await run(addLeadNote, { id, note: "His" }, asCounsellor);
  const {
    enquiries: [his, hers],
    events,
  } = await read(id);
  await expect(run(splitLead, { id, enquiryIds: hers.id }, asCounsellor)).rejects.toMatchObject({
    status: 422,
  });

  const { newId } = await run(
    splitLead,
    { id, enquiryIds: his.id, eventIds: events[0].id },
    asCounsellor,
  );
  const [sister, brother] = [await read(id), await read(newId)];
  expect(sister).toMatchObject({
    ...asha,
    courseId: 1,
    locale: "en",
    otherContacts: [],
    enquiries: [{ id: hers.id }],
    sharers: [{ id: newId }],
  });
  expect(brother).toMatchObject({
    ...ravi,
    courseId: 4,
    locale: "hi",
    ownerName: "Test counsellor",
    enquiries: [{ id: his.id }],
  });
  expect([notesOf(sister), notesOf(brother)]).toEqual([["Hers"], ["His"]]);
  expect(await search(run, "ravi")).toEqual([ravi.name]);
  expect(await search(run, asha.phone)).toEqual([asha.name, ravi.name]);

  expect(await enquire({ ...ravi, name: "R. Rao" })).toBe(newId);
  expect(await enquire({ ...ravi, name: "RAVI  rao", email: "father@example.com" })).toBe(newId);
  expect(await enquire(asha)).toBe(id);
});

test("a split takes nothing from a third lead", async ({ run, enquire, read }) => {
  const [id, third] = [await enquire(asha), await enquire(visitor(1))];
  const before = await read(third);
  const taking = run(splitLead, { id, enquiryIds: before.enquiries[0].id }, asOwner);
  await expect(taking).rejects.toMatchObject({ status: 422 });
  await run(splitLead, { id, name: "Ravi", eventIds: before.events[0].id }, asOwner);
  expect(await read(third)).toEqual(before);
});

test("a merge keeps everything of both, at the further stage", async ({
  run,
  db,
  enquire,
  read,
}) => {
  const id = await enquire(asha);
  const otherId = await enquire({ ...visitor(1), name: "आशा राव" });
  await run(
    recordOutcome,
    { id, outcome: "lost", lostReason: "unreachable", note: "First" },
    asOwner,
  );
  const { followUpOn } = await run(
    recordOutcome,
    { id: otherId, outcome: "interested", note: "Second" },
    asOwner,
  );

  await run(mergeLeads, { id, otherId }, asCounsellor);
  const lead = await read(id);
  expect(lead).toMatchObject({ ...asha, stage: "interested", lostReason: null, followUpOn });
  expect(lead.enquiries).toHaveLength(2);
  expect(notesOf(lead)).toEqual(["Second", "First"]);
  expect(await search(run, "आशा")).toEqual([asha.name]);
  expect(await enquire(visitor(1))).toBe(id);
  await expect(read(otherId)).rejects.toMatchObject({ status: 404 });
  expect(
    await db.selectFrom("people").select("id").where("name", "=", "आशा राव").execute(),
  ).toEqual([]);
  await expect(run(mergeLeads, { id, otherId: id }, asOwner)).rejects.toMatchObject({
    status: 422,
  });
});
