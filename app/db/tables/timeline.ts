import type { Generated } from "kysely";

/** `contact` is a call or message, `change` a change of the record itself. */
export type TimelineKind = "note" | "contact" | "demo" | "admission" | "lost" | "change";

export interface TimelineTables {
  /** What has happened with a person, for staff to read. */
  timelineEvents: {
    id: Generated<number>;
    personId: number;
    kind: TimelineKind;
    /** One line, written by the program. */
    summary: string;
    /** What a member of staff typed. */
    note: string | null;
    /** The login that did it; `null` where the site did, or the login is gone. */
    authorId: string | null;
    createdAt: Date;
  };
}
