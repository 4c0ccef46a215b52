import type { Generated } from "kysely";
import type { Role } from "~/lib/permissions";

interface AuthRow {
  id: string;
  createdAt: Date;
  updatedAt: Date;
}

export interface AccountTables {
  /** A login. Better Auth owns this table and the three after it. */
  users: AuthRow & {
    personId: number;
    name: string;
    email: string;
    emailVerified: Generated<boolean>;
    image: string | null;
  };
  sessions: AuthRow & {
    userId: string;
    token: string;
    expiresAt: Date;
    ipAddress: string | null;
    userAgent: string | null;
  };
  credentials: AuthRow & {
    userId: string;
    accountId: string;
    providerId: "credential";
    password: string | null;
  };
  verifications: AuthRow & { identifier: string; value: string; expiresAt: Date };
  userRoles: { userId: string; role: Role };
}
