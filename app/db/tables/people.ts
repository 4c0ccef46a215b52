import type { Generated } from "kysely";

export interface PeopleTables {
  /** Anyone the company knows, with or without a login. Siblings may share a phone or an email. */
  people: {
    id: Generated<number>;
    name: string;
    email: string | null;
    phone: string | null;
    searchText: string;
    createdAt: Date;
  };
}
