import { expect } from "vitest";
import { test } from "../../../tests/support/operations";
import { addReviews } from "../../../tests/support/reviews";
import { getRatings } from "./get-ratings.server";
import { getReview } from "./get-review.server";
import { browseReviews, listReviews } from "./list-reviews.server";
import { reviewData } from "./personal-data.server";

test("the samples make no rating", async ({ run }) => {
  const { rows } = await run(listReviews);
  expect(rows.map(({ sample }) => sample)).toEqual(Array(22).fill(true));
  expect(await run(getRatings)).toEqual({ overall: null, byCourse: {} });
});

test("ratings count approved real reviews alone", async ({ run, db }) => {
  await addReviews(db, [
    { courseId: 1, rating: 5 },
    { courseId: 3, rating: 4 },
    { courseId: 3, rating: 5 },
    { courseId: 3, rating: 5 },
    { rating: 2 },
    { courseId: 1, rating: 1, status: "pending" },
    { courseId: 1, rating: 1, status: "rejected" },
    { courseId: 1, rating: 1, sample: true },
  ]);
  expect(await run(getRatings)).toEqual({
    overall: { average: 4.2, count: 5, byStars: { 2: 1, 4: 1, 5: 3 } },
    byCourse: {
      1: { average: 5, count: 1, byStars: { 5: 1 } },
      3: { average: 4.7, count: 3, byStars: { 4: 1, 5: 2 } },
    },
  });
});

test("an unapproved review cannot be listed or opened", async ({ run, db }) => {
  const hidden = await addReviews(db, [
    { rating: 1, status: "pending" },
    { rating: 1, status: "rejected" },
  ]);
  expect((await run(browseReviews, { rating: 1 })).total).toBe(0);
  for (const { id } of hidden) {
    await expect(run(getReview, { id })).rejects.toMatchObject({ code: "not_found" });
  }
});

test("a review does not give away a hidden course", async ({ run, db }) => {
  const [{ id }] = await addReviews(db, [{ courseId: 1, rating: 5 }]);
  await db.updateTable("courses").set({ status: "draft" }).where("id", "=", 1).execute();
  expect((await run(getReview, { id })).course).toBeNull();
  expect((await run(getRatings)).byCourse).toEqual({});
  expect((await run(listReviews, { course: 1 })).total).toBe(0);
  await expect(run(browseReviews, { course: 1 })).rejects.toMatchObject({ code: "not_found" });
});

test("a real review comes before newer samples, dated in the site's zone", async ({ run, db }) => {
  await addReviews(db, [{ rating: 4, writtenAt: new Date("2025-03-31T18:30:00Z") }]);
  const [first] = (await run(listReviews)).rows;
  expect(first).toMatchObject({ sample: false, day: "2025-04-01", time: "00:00" });
});

test("a person has one review of each course and one of the company, to see and erase", async ({
  db,
}) => {
  const [{ personId }, other] = await db.selectFrom("users").select("personId").execute();
  const own = [null, 1, 2].map((courseId) => ({ personId, courseId, rating: 5 }));
  await addReviews(db, [...own, { ...other, rating: 4 }]);
  for (const again of own) await expect(addReviews(db, [again])).rejects.toThrow(/unique/i);

  const heldOn = async (subject) => (await reviewData.export({ db }, subject)).reviews;
  expect(await heldOn({ personId })).toHaveLength(3);
  await reviewData.erase({ db }, { personId });
  expect(await heldOn({ personId })).toEqual([]);
  expect(await heldOn(other)).toHaveLength(1);
});
