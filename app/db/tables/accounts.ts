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
    /** A placeholder for a login by phone alone: show it or mail to it only through `realEmail`. */
    email: string;
    emailVerified: Generated<boolean>;
    image: string | null;
    /** Logs in to this account alone, whoever else gives it as their contact. */
    phoneNumber: string | null;
    /** What they called themselves when they last logged in. It grants nothing. */
    designation: "teacher" | "student" | "intern" | "user";
    twoFactorEnabled: Generated<boolean>;
    suspendedAt: Date | null;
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
  /** One a login and role: asking again after a refusal reopens it. */
  roleRequests: {
    id: Generated<number>;
    userId: string;
    role: "teacher" | "intern";
    status: "pending" | "approved" | "declined";
    decidedBy: string | null;
    createdAt: Date;
    decidedAt: Date | null;
  };
  /** Counts for logging in only once `users.twoFactorEnabled` says that it was tried and works. */
  authenticators: {
    userId: string;
    sealedSecret: string;
    /** The 30-second period of the last code taken, so that none is taken twice. */
    lastPeriod: number;
    createdAt: Date;
  };
  recoveryCodes: { userId: string; codeHash: string };
  /** One-time links. */
  accountLinks: {
    tokenHash: string;
    userId: string;
    purpose: "reset" | "invitation" | "confirm-email";
    /** Set only if nobody but this mailbox saw the link, so that using it proves the address. */
    sentTo: string | null;
    expiresAt: Date;
  };
}
