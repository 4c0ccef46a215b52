import type { Generated } from "kysely";
import type { Locale } from "~/lib/locale";
import type { Role } from "~/lib/permissions";
import type { Json } from "../columns";

export interface MemberTables {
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
