import { z } from "zod";
import { notFound } from "~/lib/errors";
import { checkbox, choice, id } from "~/lib/fields";
import { markContentChanged } from "~/platform/content-version";
import { command } from "~/platform/operation";

export const decideReview = command({
  name: "decide-review",
  summary: "Approve a review, so that it shows, or reject it",
  access: "content:edit",
  input: z.object({ id: id(), status: choice(["approved", "rejected"]) }),
  audit: ({ status }) => ({ status }),
  async run({ id, status }, { db }) {
    const review = db.updateTable("reviews").set({ status }).where("id", "=", id);
    await review.returning("id").executeTakeFirstOrThrow(notFound);
    await markContentChanged(db);
    return { id, status };
  },
});

export const confirmSampleReview = command({
  name: "confirm-sample-review",
  summary: "Vouch that a sample review was really given, after which it counts in ratings",
  access: "content:edit",
  input: z.object({
    id: id(),
    vouched: checkbox().refine(Boolean, "Tick this only if it is true; if not, remove the sample"),
  }),
  async run({ id }, { db }) {
    const review = db.updateTable("reviews").set({ sample: false }).where("id", "=", id);
    await review.where("sample", "=", true).returning("id").executeTakeFirstOrThrow(notFound);
    await markContentChanged(db);
    return { id };
  },
});

export const removeSampleReview = command({
  name: "remove-sample-review",
  summary: "Remove a sample review. A real one can only be rejected",
  access: "content:edit",
  input: z.object({ id: id() }),
  async run({ id }, { db }) {
    const review = db.deleteFrom("reviews").where("id", "=", id);
    await review.where("sample", "=", true).returning("id").executeTakeFirstOrThrow(notFound);
    await markContentChanged(db);
    return { id };
  },
});
