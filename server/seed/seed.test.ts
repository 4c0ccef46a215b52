import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { countRows } from "~/db/queries";
import { makeOwner } from "~/features/accounts/make-owner.server";
import {
  listInstructors,
  listStaff,
  listStudents,
} from "~/features/accounts/staff/list-accounts.server";
import { countRoleRequests } from "~/features/accounts/staff/role-requests.server";
import { listFollowUps } from "~/features/leads/follow-ups/list-follow-ups.server";
import { outcomeNames, outcomes, stageAfter } from "~/features/leads/follow-ups/outcomes";
import { getLead } from "~/features/leads/get-lead.server";
import { listLeads } from "~/features/leads/list-leads.server";
import { addLead } from "~/features/leads/people/add-lead.server";
import { reindexLead } from "~/features/leads/people/contacts.server";
import { isMinor } from "~/features/people/age";
import { hasConsented } from "~/features/people/consents.server";
import { getLeadReport } from "~/features/reports/get-lead-report.server";
import { getStats } from "~/features/reports/get-stats.server";
import { parsePhone } from "~/lib/phone";
import { loadConfig } from "~/platform/config";
import { createDataFolder } from "../../tests/support/data-folders";
import { runnerFor } from "../../tests/support/operations";
import { openSite } from "../open-site";
import { seedSite } from "./seed-site";

async function openEmptySite() {
  const { settings, remove } = await createDataFolder({ empty: true });
  const app = await openSite(loadConfig({ ...settings, LOG_LEVEL: "silent" }));
  const run = runnerFor(app);
  return {
    db: app.db,
    run,
    asOwner: (operation, input) => run(operation, input, { as: "owner" }),
    all: (table) => app.db.selectFrom(table).selectAll().execute(),
    seed: () => run(seedSite, { size: "small" }, { as: "internal" }),
    close: () => app.close().then(remove),
  };
}

async function siteForOneTest() {
  const site = await openEmptySite();
  onTestFinished(site.close);
  return site;
}

describe("the small size", () => {
  let site = null;
  beforeAll(async () => {
    // A minute after midnight in India, when hardly any of today has passed.
    vi.setSystemTime("2027-06-14T18:31:00Z");
    site = await openEmptySite();
    await site.seed();
  }, 60_000);
  afterAll(() => {
    vi.useRealTimers();
    return site.close();
  });

  test("has its counts, and a morning's worth of calls", async () => {
    const totalOf = async (list) => (await site.asOwner(list)).total;
    expect(await totalOf(listLeads)).toBe(1500);
    expect(await totalOf(listStudents)).toBe(400);
    expect(await totalOf(listStaff)).toBe(6);
    expect(await totalOf(listInstructors)).toBe((await site.all("tutors")).length + 12);
    expect(await site.asOwner(countRoleRequests)).toBe(5);

    const { counts } = await site.asOwner(listFollowUps);
    expect(Math.min(counts.new, counts.today, counts.overdue)).toBeGreaterThan(0);
    expect(counts.all).toBeLessThan(60);

    const { funnel } = await site.asOwner(getLeadReport, { period: "365" });
    expect(funnel[0].count).toBe(1500);
    expect(funnel.at(-1).count).toBeGreaterThan(150);
    expect(funnel.at(-1).count).toBeLessThan(375);
  });

  test("each timeline runs forward in time, and leads to its lead's stage", async () => {
    for (let id = 1; id <= 1500; id++) {
      const lead = await site.asOwner(getLead, { id });
      let stage = "new";
      for (const { summary } of lead.events.toReversed()) {
        const outcome = outcomeNames.find((name) => summary.startsWith(outcomes[name].label));
        if (outcome) stage = stageAfter(stage, outcome);
        if (summary.startsWith("Reopened")) stage = "new";
      }
      expect([id, lead.stage]).toEqual([id, stage]);
      expect(lead.hasLogin).toBe(stage === "admitted");
      expect(lead.followUpOn === null).toBe(stage === "admitted" || stage === "lost");
      const times = [new Date(), ...lead.events.map(({ createdAt }) => createdAt)];
      expect(times).toEqual(times.toSorted((a, b) => b - a));
    }
  });

  test("leads are indexed as the site itself would index them", async () => {
    const read = () => site.db.selectFrom("leads").selectAll().orderBy("id").limit(200).execute();
    const seeded = await read();
    for (const { id } of seeded) await reindexLead(site.db, id);
    expect(await read()).toEqual(seeded);
  });

  test("nothing lies in the future, and the audit log is in order", async () => {
    for (const table of ["people", "users", "enquiries", "supportMessages", "notices"]) {
      const future = site.db.selectFrom(table).where("createdAt", ">", new Date());
      expect([table, await countRows(future)]).toEqual([table, 0]);
    }
    const log = await site.db.selectFrom("auditLog").select("createdAt").orderBy("id").execute();
    expect(log).toEqual(log.toSorted((a, b) => a.createdAt - b.createdAt));
  });

  test("nobody can be reached, and nothing passes for real in public", async () => {
    for (const { phone, guardianPhone, email } of await site.all("people")) {
      expect(parsePhone(phone)).toBe(phone);
      expect(`${phone} ${guardianPhone}`).toMatch(/^0000\d+ (0000\d+|null)$/);
      expect(String(email)).toMatch(/@example\.com$|^null$/);
    }
    expect(await site.all("outbox")).toEqual([]);
    expect((await site.all("reviews")).filter(({ sample }) => !sample)).toEqual([]);
    expect((await site.run(getStats)).samples).toEqual(
      expect.arrayContaining(["tutors", "students", "interns"]),
    );
  });

  test("students are of every kind, and children have a guardian's consent", async () => {
    const students = await site.db
      .selectFrom("people")
      .innerJoin("users", "users.personId", "people.id")
      .selectAll("people")
      .where("designation", "=", "student")
      .execute();
    expect(students.some(({ name }) => /\p{Script=Devanagari}/u.test(name))).toBe(true);
    expect(students.some(({ email }) => !email)).toBe(true);
    expect(new Set(students.map(({ phone }) => phone)).size).toBeLessThan(students.length);

    const children = students.filter(({ dob }) => isMinor(dob));
    expect(children.length).toBeGreaterThan(10);
    for (const { id, guardianName } of children) {
      expect(guardianName).toBeTruthy();
      expect(await hasConsented(site.db, id, "guardian")).toBe(true);
      expect(await hasConsented(site.db, id, "marketing")).toBe(false);
    }
  });

  test("comes out the same again, is not seeded twice, and takes new records", async () => {
    const twin = await siteForOneTest();
    await twin.seed();
    await expect(twin.seed()).rejects.toThrow("seeded already, at the small size");
    for (const table of ["people", "enquiries", "timelineEvents", "auditLog", "supportMessages"]) {
      expect(await twin.all(table)).toEqual(await site.all(table));
    }

    const boss = { email: "boss@example.com", password: "a long test password" };
    expect(await twin.run(makeOwner, boss, { as: "internal" })).toEqual({ created: true });
    expect(await twin.asOwner(addLead, { phone: "9876543210" })).toEqual({ id: 1501, isNew: true });
  });
});

test("a site with real records is refused and left as it was", async () => {
  const site = await siteForOneTest();
  const boss = { email: "boss@example.com", password: "a long test password" };
  await site.run(makeOwner, boss, { as: "internal" });
  await expect(site.seed()).rejects.toThrow("This site has real records");
  expect(await site.all("people")).toHaveLength(1);
});

test("a failure at the very end leaves nothing behind", async () => {
  const site = await siteForOneTest();
  await site.db.schema.dropTable("audit_log").execute();
  await expect(site.seed()).rejects.toThrow("audit_log");
  expect(await site.all("people")).toEqual([]);
});
