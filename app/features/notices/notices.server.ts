import { z } from "zod";
import { fetchPage } from "~/db/queries";
import { AppError, notFound } from "~/lib/errors";
import { checkbox, id, text, wholeNumber } from "~/lib/fields";
import { pageFields, rowsPerPage, sliceOfPage } from "~/lib/paging";
import { can } from "~/lib/permissions";
import type { Actor } from "~/platform/caller";
import { type ContextFor, command, type OutputOf, query } from "~/platform/operation";

/** A key lends a role, so its maker's notices are not its own. */
const mayChange = (actor: Actor, authorId: number) =>
  can(actor, "notices:manage") || (authorId === actor.personId && !actor.apiKeyId);

export const listNotices = query({
  name: "list-notices",
  summary: "The staff's notice board: pinned notices, then the latest",
  access: "office:enter",
  input: z.object({
    page: pageFields.page,
    limit: wholeNumber({ min: 1, max: rowsPerPage }).default(rowsPerPage),
  }),
  async run({ page, limit }, { db, actor }) {
    const notices = db
      .selectFrom("notices")
      .innerJoin("people", "people.id", "notices.authorId")
      .select(["notices.id", "text", "isPinned", "notices.createdAt", "authorId", "name as author"])
      .orderBy("isPinned", "desc")
      .orderBy("notices.createdAt", "desc")
      .orderBy("notices.id", "desc");
    const found = await fetchPage(notices, sliceOfPage(page, limit));
    const rows = found.rows.map(({ authorId, ...notice }) => ({
      ...notice,
      mayChange: mayChange(actor, authorId),
    }));
    return { ...found, rows };
  },
});

export type BoardNotice = OutputOf<typeof listNotices>["rows"][number];

export const postNotice = command({
  name: "post-notice",
  summary: "Put a notice on the staff's board",
  access: "office:enter",
  input: z.object({
    text: text({ required: () => "Write the notice", max: 1000, multiline: true }),
    isPinned: checkbox(),
  }),
  run: (notice, { db, now, actor }) =>
    db
      .insertInto("notices")
      .values({ ...notice, authorId: actor.personId, createdAt: now })
      .returning("id")
      .executeTakeFirstOrThrow(),
});

export const pinNotice = command({
  name: "pin-notice",
  summary: "Keep a notice at the top of the board, or let it go. Admins may do so with anyone's",
  access: "office:enter",
  input: z.object({ id: id(), isPinned: checkbox() }),
  audit: ({ isPinned }) => ({ isPinned }),
  async run({ id, isPinned }, context) {
    await requireChangeable(context, id);
    await context.db.updateTable("notices").set({ isPinned }).where("id", "=", id).execute();
    return { id, isPinned };
  },
});

export const removeNotice = command({
  name: "remove-notice",
  summary: "Take a notice off the board. Admins may remove anyone's",
  access: "office:enter",
  input: z.object({ id: id() }),
  async run({ id }, context) {
    await requireChangeable(context, id);
    await context.db.deleteFrom("notices").where("id", "=", id).execute();
    return { id };
  },
});

async function requireChangeable({ db, actor }: ContextFor<"office:enter">, id: number) {
  const { authorId } = await db
    .selectFrom("notices")
    .select("authorId")
    .where("id", "=", id)
    .executeTakeFirstOrThrow(notFound);
  if (!mayChange(actor, authorId)) {
    throw new AppError("forbidden", {
      message: "Only its author or an admin can change a notice.",
    });
  }
}
