import { expect } from "vitest";
import { json } from "~/db/columns";
import { schemaOf } from "~/platform/editing/field";
import { test } from "../../../../tests/support/operations";
import { popularCourses } from "../collections/home.server";
import { chooseRatings } from "./choose-ratings.server";
import { getHomePage } from "./get-home-page.server";

const idsOf = (courses) => courses.map(({ id }) => id);

test("picked courses lead their category", async ({ run }) => {
  const { categories } = await run(getHomePage);
  expect(idsOf(categories[0].courses)).toEqual([7, 1, 11]);
});

test("archived courses drop out, and others fill their row", async ({ run, db }) => {
  await db
    .updateTable("courses")
    .set({ status: "archived" })
    .where("id", "in", [1, 3, 16])
    .execute();
  const { popular, categories, featured } = await run(getHomePage);
  expect(popular.map(({ label }) => label)).not.toContain("MERN Stack");
  expect(popular[0].subtabs.map(({ label }) => label)).toEqual(["Node.js", "Laravel"]);
  expect(idsOf(categories[0].courses)).toEqual([7, 11, 2]);
  expect(featured).toBeUndefined();
});

test("with every collection empty, the catalogue still shows", async ({ run, db }) => {
  await db.deleteFrom("collectionItems").execute();
  const page = await run(getHomePage);
  expect(page).toMatchObject({ hero: undefined, popular: [], works: [], partners: [] });
  expect(idsOf(page.categories[0].courses)).toEqual([1, 2, 3]);
});

test("a video that could not play is refused", () => {
  const entry = { tab: { en: "MERN" }, course: 1, video: "https://example.com/clip.mp4" };
  expect(schemaOf(popularCourses.fields).safeParse(entry).error.issues[0].message).toMatch(
    /YouTube/,
  );
});

test("a missing course is passed over, and a YouTube preview gets its player", async ({
  run,
  db,
}) => {
  const entries = db.updateTable("collectionItems").where("collection", "=", "popular-courses");
  await entries.set({ data: json({ tab: { en: "Gone" }, course: 999 }) }).execute();
  const data = json({ tab: { en: "MERN" }, course: 1, video: "https://youtu.be/aB3-dE_6789" });
  await entries.set({ data }).where("position", "=", 0).execute();
  const { popular } = await run(getHomePage);
  expect(popular).toHaveLength(1);
  expect(popular[0].subtabs[0].course.video.playerUrl).toMatch(/youtube-nocookie.*aB3-dE_6789/);
});

test("the first real review ends every sample rating", async ({ run }) => {
  const page = await run(getHomePage);
  expect(chooseRatings(page, { overall: null, byCourse: {} })).toMatchObject({
    overall: { rating: 4.5, text: "15K+ students", sample: true },
    sample: { rating: 4.5, sample: true },
  });
  const real = { average: 3, count: 1 };
  const shown = { rating: 3, text: "1 review" };
  expect(chooseRatings(page, { overall: real, byCourse: { 1: real, 18: real } })).toEqual({
    overall: shown,
    byCourse: { 1: shown },
  });
});
