import fc from "fast-check";
import { afterEach, expect, vi } from "vitest";
import { addDays } from "~/lib/days";
import { sendContactEnquiry } from "~/workflows/send-enquiry.server";
import { asCounsellor, asha, asOwner, test, visitor } from "../../../../tests/support/leads";
import { stageNames, stages } from "../stages";
import { countFollowUps, listFollowUps } from "./list-follow-ups.server";
import { outcomesFor, stageAfter } from "./outcomes";
import { recordOutcome } from "./record-outcome.server";

const setClock = (instant) => vi.setSystemTime(new Date(instant));
afterEach(() => vi.useRealTimers());

test("a follow-up falls due at midnight in India, and is overdue a day later", async ({
  run,
  enquire,
}) => {
  const id = await enquire(asha);
  const instants = fc.date({
    min: new Date("2027-01-01"),
    max: new Date("2033-01-01"),
    noInvalidDate: true,
  });
  const countsAt = async (instant) => {
    setClock(instant);
    const { counts } = await run(listFollowUps, {}, asCounsellor);
    return [counts.today, counts.overdue];
  };
  await fc.assert(
    fc.asyncProperty(instants, async (called) => {
      setClock(called);
      const { followUpOn } = await run(recordOutcome, { id, outcome: "no_answer" }, asCounsellor);
      expect(followUpOn).toBe(
        addDays(new Date(+called + 330 * 60_000).toISOString().slice(0, 10), 1),
      );

      const midnight = Date.parse(`${followUpOn}T00:00+05:30`);
      expect(await countsAt(midnight - 1)).toEqual([0, 0]);
      expect(await countsAt(midnight)).toEqual([1, 0]);
      expect(await countsAt(midnight + 86_400_000 - 1)).toEqual([1, 0]);
      expect(await countsAt(midnight + 86_400_000)).toEqual([0, 1]);
    }),
    { numRuns: 25 },
  );
});

test("the day's list has demos, new leads, today's by preferred time, then overdue", async ({
  run,
  enquire,
}) => {
  setClock("2027-03-01T10:00+05:30");
  const answers = {
    contactMode: "WhatsApp",
    interest: "Website",
    message: "Hello",
    heardFrom: "Other",
  };
  await run(sendContactEnquiry, {
    ...visitor(1),
    ...answers,
    contactTime: "Evening (3 PM - 6 PM)",
  });
  await run(sendContactEnquiry, {
    ...visitor(2),
    ...answers,
    contactTime: "Morning (9 AM - 12 PM)",
  });
  for (const number of [3, 4, 5]) await enquire(visitor(number));
  const plan = (id, outcome, more) => run(recordOutcome, { id, outcome, ...more }, asCounsellor);
  await plan(1, "call_back");
  await plan(2, "interested", { nextOn: "3/3/2027" });
  await plan(3, "no_answer");
  await plan(4, "demo_booked", { demoOn: "2027-03-03", demoTime: "17:00" });
  await plan(5, "interested");
  setClock("2027-03-03T09:00+05:30");
  await enquire(visitor(6));

  const due = await run(listFollowUps, {}, asCounsellor);
  expect(due.rows.map(({ id }) => id)).toEqual([4, 6, 2, 1, 3]);
  expect(due.counts).toEqual({ all: 5, new: 1, today: 3, overdue: 1 });
  expect(due.rows[0].demoAt).toEqual(new Date("2027-03-03T11:30Z"));
  expect((await run(listFollowUps, { show: "overdue" }, asCounsellor)).rows).toMatchObject([
    { id: 3 },
  ]);
  expect(await run(countFollowUps, {}, asCounsellor)).toBe(5);
});

test("a call before a demo keeps the demo, and its day", async ({ run, enquire, read }) => {
  setClock("2027-03-01T10:00+05:30");
  const id = await enquire(asha);
  await run(
    recordOutcome,
    { id, outcome: "demo_booked", demoOn: "2027-03-02", demoTime: "11:00" },
    asOwner,
  );
  await run(recordOutcome, { id, outcome: "interested" }, asOwner);
  expect(await read(id)).toMatchObject({
    stage: "demo",
    followUpOn: "2027-03-02",
    demoOn: "2027-03-02",
  });
  await run(recordOutcome, { id, outcome: "demo_missed" }, asOwner);
  expect(await read(id)).toMatchObject({ stage: "interested", demoAt: null });
});

test("every outcome on offer keeps to the table of stages", () => {
  for (const stage of stageNames) {
    for (const outcome of outcomesFor({ stage, demoAt: new Date(), followUpOn: "2027-01-01" })) {
      expect([stage, ...stages[stage].next]).toContain(stageAfter(stage, outcome));
    }
  }
});

test("an outcome that is incomplete or out of place names the cause and changes nothing", async ({
  run,
  enquire,
  read,
}) => {
  setClock("2027-03-01T00:10+05:30");
  const id = await enquire(asha);
  const refusal = (input) => run(recordOutcome, { id, ...input }, asOwner).catch((error) => error);
  const wrongFields = async (input) => Object.keys((await refusal(input)).fields);
  expect(await wrongFields({ outcome: "lost" })).toEqual(["lostReason"]);
  expect(await wrongFields({ outcome: "demo_booked" })).toEqual(["demoOn", "demoTime"]);
  expect(
    await wrongFields({ outcome: "demo_booked", demoOn: "2027-03-02", demoTime: "25:00" }),
  ).toEqual(["demoTime"]);
  for (const nextOn of ["2027-02-28", "2027-02-30", "2072-03-01"]) {
    expect(await wrongFields({ outcome: "call_back", nextOn })).toEqual(["nextOn"]);
  }
  expect(await refusal({ outcome: "demo_attended" })).toMatchObject({ status: 409 });
  expect(await read(id)).toMatchObject({ stage: "new", isUnanswered: true });
});

test("a lost lead that enquires again reopens; an admitted one stays admitted", async ({
  run,
  enquire,
  read,
}) => {
  const id = await enquire(asha);
  await run(recordOutcome, { id, outcome: "lost", lostReason: "fees" }, asCounsellor);
  expect(await run(countFollowUps, {}, asCounsellor)).toBe(0);
  await enquire(asha);
  const reopened = await read(id);
  expect(reopened).toMatchObject({ stage: "new", lostReason: null, followUpOn: reopened.today });
  expect(reopened.events.map(({ summary }) => summary)).toEqual([
    "Reopened by a new enquiry",
    "Lost: fees too high",
    "Assigned to Test counsellor",
  ]);

  await run(recordOutcome, { id, outcome: "admitted" }, asCounsellor);
  await enquire(asha);
  expect(await run(countFollowUps, {}, asCounsellor)).toBe(1);
  await run(recordOutcome, { id, outcome: "interested" }, asCounsellor);
  await run(recordOutcome, { id, outcome: "settled" }, asCounsellor);
  expect(await read(id)).toMatchObject({ stage: "admitted", followUpOn: null });
});

test("the WhatsApp draft is in the lead's language", async ({ enquire, read }) => {
  const course = { itemKind: "course", itemId: 4 };
  const english = await read(await enquire({ ...asha, ...course }));
  const hindi = await read(await enquire({ ...visitor(1), ...course }, { locale: "hi" }));
  expect(english.whatsappDraft).toMatch(
    /^Hello Asha Rao, this is Test owner .* in Full Stack with Laravel\./,
  );
  expect(hindi.whatsappDraft).toMatch(/^नमस्ते Visitor 1 जी, .*Laravel.* में रुचि/);
});
