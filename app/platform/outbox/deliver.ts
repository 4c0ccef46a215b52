import type { Selectable, Updateable } from "kysely";
import { inTransaction } from "~/db/connection";
import type { Tables } from "~/db/tables";
import { addSeconds } from "~/lib/dates";
import type { App } from "../app";
import { unseal } from "../secrets";
import type { JobKind } from "./queue";

type Job = Selectable<Tables["outbox"]>;

/** Does one job's outside work. Jobs of a kind that has no handler wait until it has one. */
export type JobHandlers = Partial<Record<JobKind, (payload: unknown) => Promise<void>>>;

/** The waits between attempts. They add up to about two days, after which a job has failed. */
const retrySeconds = [10, 60, 300, 1800, 3600, 4 * 3600, 12 * 3600, 24 * 3600];

/** If the process dies during a job, another takes it up after this long. */
const leaseSeconds = 300;

/** Works through the jobs that are due. Any number of processes may do so at once. */
export async function deliverDue(
  app: App,
  handlers: JobHandlers,
  { clock = () => new Date(), stopping }: { clock?: () => Date; stopping?: AbortSignal } = {},
): Promise<void> {
  const kinds = Object.keys(handlers) as JobKind[];
  while (kinds.length > 0 && !stopping?.aborted) {
    const job = await app.db
      .selectFrom("outbox")
      .selectAll()
      .where("status", "=", "waiting")
      .where("dueAt", "<=", clock())
      .where("kind", "in", kinds)
      .orderBy("dueAt")
      .limit(1)
      .executeTakeFirst();
    if (!job) return;

    const claimed = { ...job, attempts: job.attempts + 1 };
    const lease = { attempts: claimed.attempts, dueAt: addSeconds(clock(), leaseSeconds) };
    if (await updateUnlessTaken(app, job, lease)) {
      await updateUnlessTaken(app, claimed, await attempt(app, claimed, handlers, clock));
    }
  }
}

async function attempt(app: App, job: Job, handlers: JobHandlers, clock: () => Date) {
  try {
    await handlers[job.kind]?.(JSON.parse(unseal(app.config, job.sealedPayload ?? "")));
    return { status: "sent", sealedPayload: null, lastError: null } as const;
  } catch (err) {
    app.log.warn({ err, job: job.id, attempts: job.attempts }, "An outbox job failed");
    const lastError = (err instanceof Error ? err.message : String(err)).slice(0, 500);
    const wait = retrySeconds[job.attempts - 1];
    return wait
      ? { lastError, dueAt: addSeconds(clock(), wait) }
      : ({ lastError, status: "failed" } as const);
  }
}

/** The count of attempts shows whether another process has claimed the job since it was read. */
async function updateUnlessTaken({ db }: App, job: Job, changes: Updateable<Tables["outbox"]>) {
  const { numUpdatedRows } = await inTransaction(db, (trx) =>
    trx
      .updateTable("outbox")
      .set(changes)
      .where("id", "=", job.id)
      .where("attempts", "=", job.attempts)
      .executeTakeFirstOrThrow(),
  );
  return numUpdatedRows > 0;
}
