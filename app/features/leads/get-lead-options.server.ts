import { sql } from "kysely";
import { z } from "zod";
import { choice, listOf } from "~/lib/fields";
import { can } from "~/lib/permissions";
import { type ContextFor, query } from "~/platform/operation";
import { leadsMatching } from "./leads-matching.server";
import { activeOwners } from "./owners/owners.server";

type Reading = ContextFor<"leads:read">;

const lists = {
  owners({ db, actor }: Reading) {
    const owners = activeOwners(db)
      .clearSelect()
      .select(["id as value", "name as label"])
      .orderBy("name");
    return (can(actor, "leads:manage") ? owners : owners.where("id", "=", actor.userId)).execute();
  },
  async branches({ db }: Reading) {
    const rows = await db
      .selectFrom("branches")
      .select(["id", "city"])
      .orderBy("position")
      .execute();
    return rows.map(({ id, city }) => ({ value: String(id), label: city.en }));
  },
  async courses({ db }: Reading) {
    const rows = await db
      .selectFrom("courses")
      .select(["id", "title"])
      .orderBy("searchText")
      .execute();
    return rows.map(({ id, title }) => ({ value: String(id), label: title.en }));
  },
  /** The commonest only: any visitor can make up a campaign tag. */
  sources: ({ db, actor }: Reading) =>
    leadsMatching(db, {}, actor)
      .select(["source as value", "source as label"])
      .groupBy("source")
      .orderBy(sql`count(*)`, "desc")
      .orderBy("source")
      .limit(50)
      .execute(),
};
type List = keyof typeof lists;

export const getLeadOptions = query({
  name: "get-lead-options",
  summary:
    "The owners, branches, courses or sources that the lead screens offer; the lists not named are empty",
  access: "leads:read",
  input: z.object({ lists: listOf(choice(Object.keys(lists) as List[])) }),
  async run(wanted, context) {
    const options: Record<List, { value: string; label: string }[]> = {
      owners: [],
      branches: [],
      courses: [],
      sources: [],
    };
    for (const list of new Set(wanted.lists)) options[list] = await lists[list](context);
    return { ...options, canManage: can(context.actor, "leads:manage") };
  },
});
