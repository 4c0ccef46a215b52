import type { Db } from "~/db/connection";
import type { Tables } from "~/db/tables";
import { termsCollection } from "~/lib/vocabulary";
import type { Context } from "~/platform/operation";
import { isMinor } from "./age";
import { type Profile, readProfile, updatePerson } from "./people.server";

export type ConsentKind = Tables["consents"]["kind"];

/** The edition of the terms is their effective date. */
async function termsVersion(db: Db): Promise<string> {
  const terms = await db
    .selectFrom("collectionItems")
    .select("data")
    .where("collection", "=", termsCollection)
    .executeTakeFirst();
  return String(terms?.data.effectiveOn ?? "undated");
}

export async function recordConsent(
  { db, now }: Context,
  personId: number,
  kind: ConsentKind,
  given = true,
): Promise<void> {
  await db
    .insertInto("consents")
    .values({ personId, kind, version: await termsVersion(db), given, at: now })
    .execute();
}

export async function hasConsented(db: Db, personId: number, kind: ConsentKind): Promise<boolean> {
  const latest = await db
    .selectFrom("consents")
    .select("given")
    .where("personId", "=", personId)
    .where("kind", "=", kind)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  return latest?.given ?? false;
}

/** Records a change of mind on marketing. A child is never marketed to, whatever is ticked. */
export async function answerMarketing(context: Context, personId: number, wanted: boolean) {
  const { dob } = await readProfile(context.db, personId);
  const given = wanted && !(dob && isMinor(dob, context.now));
  if (given === (await hasConsented(context.db, personId, "marketing"))) return;
  await recordConsent(context, personId, "marketing", given);
}

/**
 * Stores a checked profile. A child's marketing ends, and their guardian's consent
 * is recorded: anew for another guardian, since it is one person's.
 */
export async function saveProfile(context: Context, personId: number, details: Partial<Profile>) {
  const before = await readProfile(context.db, personId);
  await updatePerson(context, personId, details);
  if (!details.dob || !isMinor(details.dob, context.now)) return;

  await answerMarketing(context, personId, false);
  const isSameGuardian =
    before.guardianName === details.guardianName && before.guardianPhone === details.guardianPhone;
  if (isSameGuardian && (await hasConsented(context.db, personId, "guardian"))) return;
  await recordConsent(context, personId, "guardian");
}
