// Storage knows no transactions, so the table `files` speaks for it. A command stages an upload in
// `prepare` and keeps or discards files in `run`; whatever is left unkept is swept away.
import { randomBytes } from "node:crypto";
import { json } from "~/db/columns";
import { inTransaction } from "~/db/connection";
import { addSeconds } from "~/lib/dates";
import { draftDays, type HeldUploadKind } from "~/lib/uploads";
import type { Context } from "../operation";
import { storageFor } from "./storage";

/** Far longer than any command takes between staging a file and keeping it. */
const stagingSeconds = 10 * 60;

interface NewFile {
  key: string;
  contentType: string;
  isPublic: boolean;
  objects: { name: string; bytes: Uint8Array }[];
}

export function newFileKey(): string {
  return randomBytes(16).toString("hex");
}

/** The row comes first, so that not even a crash leaves bytes that nothing knows of. */
export async function stageFile({ db, config }: Context, { objects, ...file }: NewFile) {
  const createdAt = new Date();
  const discardAt = addSeconds(createdAt, stagingSeconds);
  const names = json(objects.map(({ name }) => name));
  await inTransaction(db, (trx) =>
    trx
      .insertInto("files")
      .values({ ...file, objects: names, discardAt, createdAt })
      .execute(),
  );
  const storage = storageFor(config);
  await Promise.all(objects.map(({ name, bytes }) => storage.write(name, bytes)));
}

/** Call it in the transaction that stores the key. */
export async function keepFile({ db }: Context, key: string): Promise<void> {
  await db
    .updateTable("files")
    .set({ discardAt: null })
    .where("key", "=", key)
    .where("discardAt", ">", new Date())
    .returning("key")
    .executeTakeFirstOrThrow(() => new Error("A staged file was kept too late"));
}

/** For an upload that is sent ahead of its form: it then waits for `claimUpload`. */
export async function holdUpload({ db, now }: Context, key: string): Promise<void> {
  // A day longer than the draft that may refer to it.
  const discardAt = addSeconds(now, (draftDays + 1) * 24 * 60 * 60);
  await db.updateTable("files").set({ discardAt }).where("key", "=", key).execute();
}

/**
 * Keeps a held upload whose key a form sent. It is false for one that has expired, is of the other
 * kind or is kept already, so no key can be borrowed from another record and discarded with this one.
 */
export async function claimUpload({ db, now }: Context, key: string, kind: HeldUploadKind) {
  const claimed = await db
    .updateTable("files")
    .set({ discardAt: null })
    .where("key", "=", key)
    .where("isPublic", "=", kind === "picture")
    .where("discardAt", ">", now)
    .returning("key")
    .executeTakeFirst();
  return claimed !== undefined;
}

/** Call it in the transaction that drops the key. Once that commits, the file is served no more. */
export async function discardFile({ db, now }: Context, key: string | null): Promise<void> {
  if (key) await db.updateTable("files").set({ discardAt: now }).where("key", "=", key).execute();
}

/** Removes discarded files, and staged ones whose command failed. Processes may do so at once. */
export async function sweepFiles({ db, config }: Pick<Context, "db" | "config">, now = new Date()) {
  const storage = storageFor(config);
  const due = await db
    .selectFrom("files")
    .select(["key", "objects"])
    .where("discardAt", "<=", now)
    .limit(200)
    .execute();
  for (const { key, objects } of due) {
    await Promise.all(objects.map((name) => storage.remove(name)));
    await inTransaction(db, (trx) => trx.deleteFrom("files").where("key", "=", key).execute());
  }
}
