import type { Generated } from "kysely";
import type { Json } from "../columns";

export interface PlatformTables {
  settings: { key: string; value: Json<unknown> };
  /** One row, raised by every write that changes a public page. */
  contentVersion: { version: number };
  outbox: {
    id: Generated<number>;
    kind: "mail";
    recipient: string;
    subject: string;
    /** Encrypted, as it may hold a login link, and dropped once sent. */
    sealedPayload: string | null;
    status: "waiting" | "sent" | "failed";
    attempts: number;
    dueAt: Date;
    lastError: string | null;
    createdAt: Date;
  };
}
