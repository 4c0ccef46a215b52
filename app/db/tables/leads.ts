import type { Generated } from "kysely";
import type { Campaign } from "~/lib/campaign";
import type { Locale } from "~/lib/locale";
import type { ItemKind } from "~/lib/vocabulary";
import type { Json } from "../columns";

export type Stage = "new" | "contacted" | "interested" | "demo" | "admitted" | "lost";
export type LostReason =
  | "fees"
  | "timing"
  | "distance"
  | "elsewhere"
  | "not_interested"
  | "unreachable"
  | "wrong_number"
  | "other";

export interface LeadTables {
  leads: {
    id: Generated<number>;
    personId: number;
    /** A login. While it cannot work leads, the lead counts as unassigned. */
    ownerId: string | null;
    branchId: number | null;
    courseId: number | null;
    stage: Stage;
    /** How far it got before it was lost or set back: what the funnel counts. */
    furthestStage: Exclude<Stage, "lost">;
    lostReason: LostReason | null;
    /** Where the first enquiry came from. */
    source: string;
    /** A day in the site's zone, as YYYY-MM-DD. */
    followUpOn: string | null;
    /** Whether nobody has tried to reach them since they last enquired. */
    isUnanswered: Generated<boolean>;
    /** A demo class that is booked, and not yet marked as attended or missed. */
    demoAt: Date | null;
    /** The lead's own copy, so that no work on a lead reads or changes the details of a login. */
    name: string;
    phone: string | null;
    email: string | null;
    locale: Locale;
    /** The title or the interest that they last asked about. */
    about: string | null;
    contactMode: string | null;
    contactTime: string | null;
    sortName: string;
    /** Every name, phone and email that the lead is known by. */
    searchText: string;
    createdAt: Date;
    lastEnquiryAt: Date;
    stageChangedAt: Date;
  };
  /** The phones and emails by which an enquiry finds its lead. Siblings share one after a split. */
  leadContacts: { contact: string; leadId: number };
  /** Kept as it was sent. */
  enquiries: {
    id: Generated<number>;
    leadId: number;
    name: string;
    email: string;
    phone: string;
    itemKind: ItemKind | null;
    itemId: number | null;
    itemTitle: string | null;
    interest: string | null;
    skillLevel: string | null;
    contactMode: string | null;
    contactTime: string | null;
    heardFrom: string | null;
    message: string | null;
    agreedToTerms: Generated<boolean>;
    locale: Locale;
    page: string | null;
    /** The host of the site that sent the visitor. */
    referrer: string | null;
    campaign: Json<Campaign>;
    createdAt: Date;
  };
}
