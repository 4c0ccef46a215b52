import type { Generated } from "kysely";
import type { Campaign } from "~/lib/campaign";
import type { Locale } from "~/lib/locale";
import type { ItemKind } from "~/lib/vocabulary";
import type { Json } from "../columns";

export interface LeadTables {
  leads: {
    id: Generated<number>;
    personId: number;
    /** Where the first enquiry came from. */
    source: string;
    /** Every name, phone and email that the lead has enquired with. */
    searchText: string;
    createdAt: Date;
    lastEnquiryAt: Date;
  };
  /** Each phone and email belongs to one lead, which is how a second enquiry finds the first. */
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
