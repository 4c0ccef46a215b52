import { expect } from "vitest";
import { addLeadNote } from "~/features/leads/follow-ups/add-note.server";
import {
  listNotices,
  pinNotice,
  postNotice,
  removeNotice,
} from "~/features/notices/notices.server";
import { asCounsellor, asha, asOwner, test } from "../../../tests/support/leads";
import { outcomeOf } from "../../../tests/support/staff";
import { getRecentActivity } from "./activity/get-recent-activity.server";
import { getStudentFigures } from "./get-student-figures.server";
import { getTopInstructors } from "./get-top-instructors.server";
import { searchOffice } from "./search-office.server";

const asAccountant = { as: "accountant" };

test("search and activity keep to what each seat may see", async ({
  run,
  db,
  enquire,
  addLogin,
}) => {
  const id = await enquire(asha);
  const meena = await addLogin("Meena");
  await db.updateTable("leads").set({ ownerId: meena.userId }).execute();
  await run(addLeadNote, { id, note: "Call on Monday" }, meena);
  await run(postNotice, { text: "Closed on Friday" }, asOwner);
  await db.updateTable("courses").set({ status: "draft" }).execute();

  const found = async (q, seat) =>
    (await run(searchOffice, { q }, seat)).groups.map(({ label }) => label);
  expect(await found("98765 43210", meena)).toEqual(["Leads"]);
  expect(await found("meena", asOwner)).toEqual(["Accounts"]);
  expect(await found("mern", asOwner)).toEqual(["Courses"]);
  expect((await run(getRecentActivity, {}, meena))[0]).toMatchObject({
    lead: { name: asha.name },
    by: "Meena",
  });
  expect((await run(getRecentActivity, {}, asOwner))[0].text).toMatch(/ posted a notice$/);
  for (const seat of [asCounsellor, asAccountant]) {
    for (const q of ["asha", "meena", "mern"]) expect(await found(q, seat)).toEqual([]);
    expect(await run(getRecentActivity, {}, seat)).toEqual([]);
  }
});

test("pinned notices lead, and only an author or admin changes one", async ({ run }) => {
  const { id } = await run(postNotice, { text: "Old" }, asCounsellor);
  await run(postNotice, { text: "New" }, asCounsellor);
  await run(pinNotice, { id, isPinned: true }, asCounsellor);
  expect(await run(listNotices, { limit: 1 }, asAccountant)).toMatchObject({
    total: 2,
    rows: [{ text: "Old", mayChange: false }],
  });
  expect(await outcomeOf(run(pinNotice, { id }, asAccountant))).toBe("forbidden");
  expect(await outcomeOf(run(removeNotice, { id }, asAccountant))).toBe("forbidden");
  await run(removeNotice, { id }, { as: "admin" });
  expect((await run(listNotices, {}, asOwner)).total).toBe(1);
});

test("instructors and students are counted from real records only", async ({
  run,
  db,
  enquire,
}) => {
  expect(await run(getTopInstructors, {}, asAccountant)).toEqual([]);
  await enquire(asha);
  await db.updateTable("leads").set({ courseId: 1 }).execute();
  await db.updateTable("reviews").set({ courseId: 1 }).execute();
  expect(await run(getTopInstructors, {}, asAccountant)).toMatchObject([
    { leads: 1, sample: true, rating: null },
  ]);
  expect(await run(getStudentFigures, {}, asAccountant)).toMatchObject({
    students: 1,
    joinedInWeek: 1,
  });
});
