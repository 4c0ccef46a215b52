import type { Tables } from "~/db/tables";
import { searchTextOf } from "~/lib/search-text";
import type { Context } from "../operation";
import { seal } from "../secrets";

export type JobKind = Tables["outbox"]["kind"];

interface Job {
  kind: JobKind;
  /** These two are all that staff can see of the job. */
  recipient: string;
  subject: string;
  payload: unknown;
}

/** Records outside work in the caller's transaction, so it happens if and only if that commits. */
export async function enqueue({ db, now, config }: Context, { payload, ...job }: Job) {
  const sealedPayload = seal(config, JSON.stringify(payload));
  const stored = { ...job, sealedPayload, searchText: searchTextOf(job.recipient, job.subject) };
  await db
    .insertInto("outbox")
    .values({ ...stored, status: "waiting", attempts: 0, dueAt: now, createdAt: now })
    .execute();
}
