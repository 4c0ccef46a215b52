import { absorbPerson } from "~/features/people/absorb-person.server";
import { normaliseForSearch } from "~/lib/search-text";
import type { Context } from "~/platform/operation";

const wordsOf = (name: string) =>
  normaliseForSearch(name)
    .split(/[\s.]+/)
    .filter(Boolean);

/** "Asha" may be "Asha Verma", but "Ravi Verma" is her brother, who uses the same email. */
function mayBeOnePerson(name: string, otherName: string): boolean {
  const [a, b] = [wordsOf(name), wordsOf(otherName)];
  return (
    a[0] === b[0] && (a.every((word) => b.includes(word)) || b.every((word) => a.includes(word)))
  );
}

/**
 * Records that the login's holder has proved its email. If staff know exactly one other person by
 * that email, of the same name, the two become one. Anything less certain is left to staff.
 */
export async function markEmailConfirmed(
  context: Context,
  login: { id: string; personId: number; name: string; email: string },
): Promise<void> {
  const { db } = context;
  await db.updateTable("users").set({ emailVerified: true }).where("id", "=", login.id).execute();

  const [known, another] = await db
    .selectFrom("people")
    .select(["id", "name"])
    .where("email", "=", login.email)
    .where("id", "!=", login.personId)
    .where("erasedAt", "is", null)
    .limit(2)
    .execute();
  if (known && !another && mayBeOnePerson(known.name, login.name)) {
    await absorbPerson(context, { into: login.personId, from: known.id });
  }
}
