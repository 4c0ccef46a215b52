import type { Db } from "~/db/connection";

/** Removes mail to an address from the outbox, whether it has been sent or not. */
export async function forgetMailTo(db: Db, address: string, since = new Date(0)): Promise<void> {
  await db
    .deleteFrom("outbox")
    .where("recipient", "=", address)
    .where("createdAt", ">=", since)
    .execute();
}

/** Removes the mail that told staff of a record: it was written in the same instant, and names them. */
export async function forgetMailAbout(db: Db, record: { name: string; createdAt: Date }) {
  const written = await db
    .selectFrom("outbox")
    .select(["id", "subject"])
    .where("createdAt", "=", record.createdAt)
    .execute();
  const ids = written.filter(({ subject }) => subject.includes(record.name)).map(({ id }) => id);
  if (ids.length > 0) await db.deleteFrom("outbox").where("id", "in", ids).execute();
}
