import { afterEach, expect, vi } from "vitest";
import { recordOutcome } from "~/features/leads/follow-ups/record-outcome.server";
import { asOwner, test, visitor } from "../../../tests/support/leads";
import { getLeadFigures } from "./get-lead-figures.server";
import { getLeadReport } from "./get-lead-report.server";
import { getTrafficSources } from "./get-traffic-sources.server";
import { getNeeds } from "./needs-you/get-needs.server";

afterEach(() => vi.useRealTimers());
const figures = (bars) => bars.map(({ label, count }) => `${label} ${count}`);

test("the funnel counts how far each lead got, in whole days of the site's zone", async ({
  run,
  enquire,
}) => {
  vi.setSystemTime("2027-02-28T23:59+05:30");
  await enquire(visitor(1));
  vi.setSystemTime("2027-03-01T00:00+05:30");
  const origins = [
    { page: "/?utm_source=GOOGLE" },
    { referrer: "https://www.google.co.in/" },
    { page: "/?fbclid=a" },
    {},
  ];
  for (const [at, origin] of origins.entries()) await enquire({ ...visitor(at + 2), ...origin });
  const steps = [
    [2, "admitted"],
    [3, "interested"],
    [3, "lost"],
    [4, "admitted"],
    [4, "not_admitted"],
  ];
  for (const [id, outcome] of steps)
    await run(recordOutcome, { id, outcome, lostReason: "fees" }, asOwner);

  vi.setSystemTime("2027-03-07T23:59+05:30");
  const report = await run(getLeadReport, { period: "7" }, asOwner);
  expect(figures(report.funnel)).toEqual([
    "New 4",
    "Contacted 3",
    "Interested 3",
    "Demo 1",
    "Admitted 1",
  ]);
  expect(figures(report.sources)).toEqual(["Google 2", "Direct 1", "Facebook 1"]);
  expect(figures(report.admissionSources)).toEqual(["Google 1"]);
  expect(figures(report.lostReasons)).toEqual(["Fees too high 1"]);
  expect((await run(getLeadReport, { period: "all" }, asOwner)).total).toBe(5);
  expect(await run(getLeadFigures, {}, asOwner)).toEqual({
    enquiredInWeek: 4,
    open: 3,
    demosAhead: 0,
    admittedInMonth: 1,
  });
});

test("traffic sources add up, and name the four courses most asked about", async ({
  run,
  enquire,
}) => {
  for (const [at, itemId] of [5, 5, 5, 5, 4, 4, 1, 2, 3].entries()) {
    await enquire({ ...visitor(at), itemKind: "course", itemId, page: `/?utm_source=site${at}` });
  }
  const { sources, courses } = await run(getTrafficSources, {}, asOwner);
  expect(figures(sources).slice(5)).toEqual(["site5 1", "3 others 3"]);
  expect(courses.map(({ id }) => id)).toEqual([5, 4, 1, 2]);
  expect(figures(courses[0].sources)).toEqual(["site0 1", "site1 1", "2 others 2"]);
});

test("Needs you today has only what the reader may deal with", async ({ run, db, enquire }) => {
  for (let number = 0; number < 9; number++) await enquire(visitor(number));
  await db.updateTable("outbox").set({ status: "failed" }).execute();
  const kindsFor = async (as) => [
    ...new Set((await run(getNeeds, {}, { as })).rows.map(({ what }) => what)),
  ];
  expect(await kindsFor("owner")).toEqual(["New lead", "Mail failed"]);
  expect(await kindsFor("counsellor")).toEqual(["New lead"]);
  expect(await kindsFor("accountant")).toEqual([]);
  expect((await run(getNeeds, {}, asOwner)).more).toMatchObject([
    { label: "follow-ups", total: 9 },
  ]);
});
