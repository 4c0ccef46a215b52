import { expect } from "vitest";
import { json } from "~/db/columns";
import { searchTextOf } from "~/lib/search-text";
import { loadStarterContent } from "~/workflows/load-starter-content.server";
import { test } from "../../../tests/support/operations";
import { getCourse } from "./courses/get-course.server";
import { listCourses } from "./courses/list-courses.server";
import { searchCourses } from "./courses/search-courses.server";
import { suggestCourses } from "./courses/suggest-courses.server";
import { getCatalogueMenu } from "./get-catalogue-menu.server";

const idsFound = async (run, input) => (await run(searchCourses, input)).rows.map(({ id }) => id);
const change = (db, id, values) =>
  db.updateTable("courses").set(values).where("id", "=", id).execute();

test("a search matches part of a title, category or tutor, in any case and either script", async ({
  run,
}) => {
  expect(await idsFound(run, { q: "  pYTHon " })).toEqual([3, 16]);
  expect(await idsFound(run, { q: "पायथन" })).toEqual([3, 16]);
  expect(await idsFound(run, { q: "laws" })).toEqual([20]);
  expect(await idsFound(run, { q: "patid" })).toEqual([1, 5, 7]);
});

test("Hindi is found with or without its nukta", async ({ run }) => {
  expect(await idsFound(run, { q: "फुल स्टैक" })).toEqual([3, 4, 5]);
  expect(await idsFound(run, { q: "\u095eुल स्टैक" })).toEqual([3, 4, 5]);
});

test("signs that mean something to SQL are plain text", async ({ run, db }) => {
  for (const q of ["%", "_", "!", "\\", "' or 1=1 --", "m_rn"])
    expect(await idsFound(run, { q })).toEqual([]);
  await change(db, 2, { searchText: searchTextOf("100% ÉCOLE snake_case!") });
  for (const q of ["%", "_", "!", "école"]) expect(await idsFound(run, { q })).toEqual([2]);
});

test("filters narrow only once something is ticked", async ({ run }) => {
  expect(await run(searchCourses, { limit: 2, category: [] })).toMatchObject({ total: 20 });
  expect(await idsFound(run, { category: ["Design", "laws"] })).toEqual([10, 20]);
  expect(await idsFound(run, { category: "marketing", language: "en" })).toEqual([9, 13, 15]);
});

test("the search overlay looks at titles only", async ({ run }) => {
  expect(await run(suggestCourses, { q: "patidar" })).toEqual([]);
  expect(await run(suggestCourses, { q: "NATIVE" })).toEqual([{ id: 12, title: "React Native" }]);
});

test("a draft or archived course is nowhere to be seen", async ({ run, db }) => {
  await change(db, 1, { status: "draft" });
  await change(db, 2, { status: "archived" });
  await expect(run(getCourse, { id: 1 })).rejects.toMatchObject({ status: 404 });
  expect(await idsFound(run, { q: "me" })).not.toContain(2);
  expect(await run(suggestCourses, { q: "mern" })).toEqual([]);
  expect((await run(listCourses)).total).toBe(18);
  expect((await run(getCatalogueMenu)).courses[0].id).toBe(3);
});

test("a locked lesson's text is not sent", async ({ run, db }) => {
  await db
    .updateTable("lessons")
    .set({ body: json({ en: "paid words" }) })
    .where("isPreview", "=", false)
    .execute();
  const course = await run(getCourse, { id: 1 });
  expect(course.sections[0].lessons[0].preview).toContain("<p>");
  expect(JSON.stringify(course)).not.toContain("paid words");
});

test("a course without Hindi shows its English", async ({ run, db }) => {
  await change(db, 1, { title: json({ en: "Only English" }) });
  const course = await run(getCourse, { id: 1 }, { locale: "hi" });
  expect([course.title, course.category]).toEqual(["Only English", "डेवलपमेंट"]);
});

test("every starter course has its own text, in both languages", async ({ run }) => {
  for (const locale of ["en", "hi"]) {
    const descriptions = (await run(listCourses, {}, { locale })).rows.map(
      ({ description }) => description,
    );
    expect(new Set(descriptions).size).toBe(20);
    expect(descriptions.filter((text) => /[क-ह]/.test(text))).toHaveLength(
      locale === "hi" ? 20 : 0,
    );
  }
});

test("starter content is loaded once, and new rows carry on from its ids", async ({ run, db }) => {
  await db.deleteFrom("packages").execute();
  await run(loadStarterContent, {}, { as: "internal" });
  expect(await db.selectFrom("packages").select("id").execute()).toEqual([]);

  const text = json({ en: "New" });
  const tutor = { name: text, headline: text, bio: text, searchText: "new" };
  expect(
    await db.insertInto("tutors").values(tutor).returning(["id", "name", "sample"]).execute(),
  ).toEqual([{ id: 10, name: { en: "New" }, sample: false }]);
});
