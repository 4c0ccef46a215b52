import type { AuditDetails } from "~/db/tables/staff";

/** "Revoke API key" for `revoke-api-key`. */
export function describeAction(operation: string): string {
  const words = operation.replaceAll("-", " ").replace(/\bapi\b/, "API");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** All but the person, who is shown by name. */
export function describeDetails({ personId: _, ...others }: AuditDetails): string {
  return Object.entries(others)
    .map(([name, value]) => `${name}: ${[value].flat().join(", ")}`)
    .join("; ");
}
