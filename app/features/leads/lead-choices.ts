import { formatPhone } from "~/lib/phone";

// What stands in place of a login's id in the owner filter and in a reassignment.
export const unassigned = "none";
export const inTurn = "in-turn";

/** A lead that was added without a name goes by its number or email until it has one. */
export function standInName({ phone, email }: { phone?: string | null; email?: string | null }) {
  return phone ? formatPhone(phone) : (email ?? "");
}

export function hasName(lead: { name: string; phone: string | null; email: string | null }) {
  return lead.name !== standInName(lead);
}
