import type { Generated } from "kysely";
import type { Role } from "~/lib/permissions";
import type { Json } from "../columns";

type Detail = string | number | boolean;

/** Ids and choices from fixed lists. Never a secret, nor anything that describes a person. */
export type AuditDetails = Record<string, Detail | Detail[]>;

export interface StaffTables {
  apiKeys: {
    id: Generated<number>;
    /** Who made it. */
    userId: string;
    name: string;
    role: Role;
    hash: string;
    /** The key's last characters, by which staff can tell which one a program holds. */
    ending: string;
    searchText: string;
    createdAt: Date;
    lastUsedAt: Date | null;
    revokedAt: Date | null;
  };
  auditLog: {
    id: Generated<number>;
    /** Who acted, or who made the key that did. */
    personId: number;
    apiKeyId: number | null;
    /** The person acted on: the `personId` of the input or output. */
    subjectId: number | null;
    operation: string;
    details: Json<AuditDetails>;
    address: string;
    searchText: string;
    createdAt: Date;
  };
}
