import type { Generated } from "kysely";
import type { Locale } from "~/lib/locale";

/** `waiting` for staff, or `answered` by them. A new message from the asker reopens any. */
export type SupportStatus = "waiting" | "answered" | "closed";

export interface OfficeTables {
  supportRequests: {
    id: Generated<number>;
    personId: number;
    subject: string;
    status: SupportStatus;
    /** The language of the page that they last wrote from, and so of the mail that answers. */
    locale: Locale;
    searchText: string;
    createdAt: Date;
    /** The last message; while it waits, the first one that is unanswered. */
    updatedAt: Date;
  };
  supportMessages: {
    id: Generated<number>;
    requestId: number;
    /** A person. */
    authorId: number;
    isFromStaff: boolean;
    text: string;
    createdAt: Date;
  };
  /** Written by staff, for staff. */
  notices: {
    id: Generated<number>;
    /** A person. */
    authorId: number;
    text: string;
    isPinned: Generated<boolean>;
    createdAt: Date;
  };
}
