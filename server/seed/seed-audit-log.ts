import { auditEntry } from "~/platform/audit";
import type { Seeding } from "./seeding";

/** Comes last, as the log is read in the order in which it was written. */
export async function seedAuditLog({ deeds, rows }: Seeding): Promise<void> {
  deeds.sort((a, b) => a.at.getTime() - b.at.getTime());
  for (const { by, at, operation, details } of deeds) {
    // A block of addresses that is set aside for examples.
    const address = `192.0.2.${by.personId}`;
    rows.add("auditLog", {
      ...auditEntry(operation, details, address),
      personId: by.personId,
      createdAt: at,
    });
    await rows.writeIfFull();
  }
}
