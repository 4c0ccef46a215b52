import type { Generated } from "kysely";
import type { Locale } from "~/lib/locale";
import type { Role } from "~/lib/permissions";

export interface MemberTables {
  profilePhotos: { personId: number; fileKey: string };
  memberApplications: {
    id: Generated<number>;
    /** Who sent it while logged in with its email, or whose login it led to. */
    personId: number | null;
    name: string;
    email: string;
    phone: string;
    whatsapp: string | null;
    designation: string | null;
    address: string | null;
    /** The last four digits. The others are never stored. */
    aadhaarEnding: string | null;
    documentType: "pan" | "voter" | "driving";
    sealedDocumentNumber: string | null;
    documentKey: string | null;
    accountHolder: string | null;
    sealedAccountNumber: string | null;
    ifsc: string | null;
    bankName: string | null;
    locale: Locale;
    status: "waiting" | "approved" | "declined";
    grantedRole: Role | null;
    decidedAt: Date | null;
    searchText: string;
    createdAt: Date;
  };
}
