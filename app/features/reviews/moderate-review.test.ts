import { expect } from "vitest";
import { test } from "../../../tests/support/operations";
import { addReviews } from "../../../tests/support/reviews";
import { getRatings } from "./get-ratings.server";
import { getReview } from "./get-review.server";
import { listAllReviews } from "./list-all-reviews.server";
import { confirmSampleReview, decideReview, removeSampleReview } from "./moderate-review.server";

const asAdmin = { as: "admin" };
const missing = { status: 404 };

test("a waiting review comes first, and counts only while approved", async ({ run, db }) => {
  const [{ id }] = await addReviews(db, [{ status: "pending", rating: 4 }]);
  expect((await run(listAllReviews, {}, asAdmin)).rows[0].id).toBe(id);
  expect((await run(listAllReviews, { kind: "real" }, asAdmin)).total).toBe(1);
  expect((await run(listAllReviews, { q: "ASHA rao" }, asAdmin)).rows).toMatchObject([{ id }]);

  await run(decideReview, { id, status: "approved" }, asAdmin);
  expect((await run(getRatings)).overall).toMatchObject({ average: 4, count: 1 });
  await run(decideReview, { id, status: "rejected" }, asAdmin);
  expect((await run(getRatings)).overall).toBeNull();
  await expect(run(getReview, { id })).rejects.toMatchObject(missing);
  await expect(run(removeSampleReview, { id }, asAdmin)).rejects.toMatchObject(missing);
});

test("a sample is removed, or counts once staff vouch for it", async ({ run }) => {
  await run(removeSampleReview, { id: 1 }, asAdmin);
  await expect(run(getReview, { id: 1 })).rejects.toMatchObject(missing);

  await expect(run(confirmSampleReview, { id: 2 }, asAdmin)).rejects.toMatchObject({ status: 422 });
  expect((await run(getRatings)).overall).toBeNull();
  await run(confirmSampleReview, { id: 2, vouched: true }, asAdmin);
  expect((await run(getRatings)).overall.count).toBe(1);
});

test("no one else may see or judge them", async ({ run }) => {
  const input = { id: 1, status: "rejected", vouched: true };
  for (const operation of [listAllReviews, decideReview, confirmSampleReview, removeSampleReview]) {
    await expect(run(operation, input)).rejects.toMatchObject({ status: 401 });
    await expect(run(operation, input, { as: "teacher" })).rejects.toMatchObject({ status: 403 });
  }
});
