import type { Kysely } from "kysely";
import type { Context } from "~/platform/operation";
import { readProfile, updatePerson } from "./people.server";

type PersonRows = Kysely<Record<string, { personId: number }>>;

/**
 * Makes one person of two: `into` gains the other's records, and the details that it lacks. It
 * does nothing, and says so, if both have a record of one kind, such as a login or a lead.
 */
export async function absorbPerson(
  context: Context,
  { into, from }: { into: number; from: number },
): Promise<boolean> {
  const { db } = context;
  // Asked of the database, so that no feature's table can be forgotten.
  const tables = (await db.introspection.getTables())
    .filter(({ columns }) => columns.some(({ name }) => name === "person_id"))
    .map(({ name }) => name);
  const rows = db as unknown as PersonRows;

  for (const table of tables.filter((name) => name !== "consents")) {
    const owners = await rows
      .selectFrom(table)
      .select("personId")
      .distinct()
      .where("personId", "in", [into, from])
      .execute();
    if (owners.length > 1) return false;
  }

  for (const table of tables) {
    await rows.updateTable(table).set({ personId: into }).where("personId", "=", from).execute();
  }
  const own = Object.entries(await readProfile(db, into)).filter(([, value]) => value !== null);
  await updatePerson(context, into, {
    ...(await readProfile(db, from)),
    ...Object.fromEntries(own),
  });
  await db.deleteFrom("people").where("id", "=", from).execute();
  return true;
}
