import type { Generated } from "kysely";
import type { Locale } from "~/lib/locale";

export interface PeopleTables {
  /** Anyone the company knows, with or without a login. Siblings may share a phone or an email. */
  people: {
    id: Generated<number>;
    name: string;
    email: string | null;
    phone: string | null;
    whatsapp: string | null;
    /** A calendar day as YYYY-MM-DD, like `endingDate`. */
    dob: string | null;
    gender: "male" | "female" | "other" | "preferNot" | null;
    address: string | null;
    city: string | null;
    /** The English name of a state or union territory. */
    state: string | null;
    pincode: string | null;
    guardianName: string | null;
    guardianPhone: string | null;
    guardianEmail: string | null;
    education: string | null;
    schoolName: string | null;
    endingDate: string | null;
    jobTitle: string | null;
    subjects: string | null;
    /** In years. */
    experience: number | null;
    currentJob: string | null;
    degree: string | null;
    studyField: string | null;
    university: string | null;
    graduationYear: number | null;
    /** The language of their mails. */
    locale: Generated<Locale>;
    searchText: string;
    createdAt: Date;
    erasedAt: Date | null;
  };
  /** Only ever added to: a person's latest row of a kind is their present answer. */
  consents: {
    id: Generated<number>;
    personId: number;
    kind: "terms" | "marketing" | "guardian";
    version: string;
    given: boolean;
    at: Date;
  };
}
