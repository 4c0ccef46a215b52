import type { Generated } from "kysely";
import type { Json } from "../columns";

export interface PlatformTables {
  settings: { key: string; value: Json<unknown> };
  /** One row, raised by every write that changes a public page. */
  contentVersion: { version: number };
  /** Every upload. The row is written before its bytes and removed after them. */
  files: {
    key: string;
    contentType: string;
    isPublic: boolean;
    /** Its names in storage: one for a document, one for each width of a picture. */
    objects: Json<string[]>;
    /** Set while nothing refers to the file. From then on it may be swept away. */
    discardAt: Date | null;
    createdAt: Date;
  };
  outbox: {
    id: Generated<number>;
    kind: "mail";
    recipient: string;
    subject: string;
    searchText: string;
    /** Encrypted, as it may hold a login link, and dropped once sent. */
    sealedPayload: string | null;
    status: "waiting" | "sent" | "failed";
    attempts: number;
    dueAt: Date;
    lastError: string | null;
    createdAt: Date;
  };
}
