import { searchTextOf } from "~/lib/search-text";
import type { Context } from "~/platform/operation";

export interface PersonDetails {
  name: string;
  email?: string | null;
  phone?: string | null;
}

export async function createPerson({ db, now }: Context, { name, email, phone }: PersonDetails) {
  return db
    .insertInto("people")
    .values({ name, email, phone, searchText: searchTextOf(name, email, phone), createdAt: now })
    .returning("id")
    .executeTakeFirstOrThrow();
}
