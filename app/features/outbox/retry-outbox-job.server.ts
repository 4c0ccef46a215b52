import { z } from "zod";
import { notFound } from "~/lib/errors";
import { id } from "~/lib/fields";
import { command } from "~/platform/operation";

export const retryOutboxJob = command({
  name: "retry-outbox-job",
  summary: "Try a failed mail again",
  access: "outbox:manage",
  input: z.object({ id: id() }),
  run: ({ id }, { db, now }) =>
    db
      .updateTable("outbox")
      .set({ status: "waiting", attempts: 0, dueAt: now })
      .where("id", "=", id)
      .where("status", "=", "failed")
      .returning("id")
      .executeTakeFirstOrThrow(notFound),
});
