import { searchTextOf } from "~/lib/search-text";
import { keepFile } from "~/platform/files/lifecycle";
import type { Context } from "~/platform/operation";
import { seal } from "~/platform/secrets";
import type { ApplicationInput } from "./application-schema.server";

export async function recordApplication(
  context: Context,
  input: ApplicationInput,
  references: { personId?: number; documentKey?: string },
) {
  const { db, now, locale, config } = context;
  const { aadhaar, documentNumber, accountNumber, documentFile: _, ...plain } = input;
  if (references.documentKey) await keepFile(context, references.documentKey);
  return db
    .insertInto("memberApplications")
    .values({
      ...plain,
      ...references,
      aadhaarEnding: aadhaar?.slice(-4),
      sealedDocumentNumber: documentNumber && seal(config, documentNumber),
      sealedAccountNumber: accountNumber && seal(config, accountNumber),
      locale,
      status: "waiting",
      searchText: searchTextOf(plain.name, plain.email, plain.phone),
      createdAt: now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
}
