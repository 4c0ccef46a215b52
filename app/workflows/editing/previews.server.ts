// A preview is the real public page, whose queries each run in a transaction that first saves and
// publishes the item and is then rolled back. So no public query knows of drafts.
import { z } from "zod";
import { json } from "~/db/columns";
import { rolledBack } from "~/db/connection";
import { itemPath, previewParameter } from "~/lib/content-paths";
import { addSeconds } from "~/lib/dates";
import { invalidField, notFound } from "~/lib/errors";
import { can } from "~/lib/permissions";
import type { Caller, Preview } from "~/platform/caller";
import type { Store } from "~/platform/editing/editable";
import { toFormValue } from "~/platform/editing/field";
import { checkReferences, findItem, parseForm } from "~/platform/editing/items";
import { type Context, command } from "~/platform/operation";
import { describe, editableNamed } from "./editables.server";
import { auditKind, itemFields, valueField } from "./inputs.server";

const previewSeconds = 24 * 60 * 60;

interface Change {
  id: number | undefined;
  value: Record<string, unknown> | undefined;
  prepared: unknown;
}

async function pretend(context: Context, store: Store, { value, prepared, ...change }: Change) {
  const known = (await findItem(context.db, store, change.id))?.id;
  if (value) await checkReferences(context.db, store, toFormValue(store.fields, value));
  const id = value ? await store.write(context, known, value, prepared) : known;
  if (!id) throw notFound();
  await store.reveal?.(context, id);
  return id;
}

export const startPreview = command({
  name: "start-preview",
  summary:
    "Gives the address at which staff see an item, or unsaved changes to it, as if published",
  access: "content:edit",
  input: z.object({ ...itemFields, value: valueField.optional() }),
  audit: auditKind,

  // Tried once here, so that a refusal comes to the form and not to the page.
  async prepare({ kind: { store, page = "/" }, id, value: form }, context) {
    // Its address holds an id that it does not have yet.
    if (store.pathOf && !id) throw invalidField("id", "Save it as a draft first");
    const value = form && (await parseForm(store, form));
    const prepared = value && (await store.prepare?.(value, context));
    const path = await rolledBack(context.db, async (db) => {
      const shown = await pretend({ ...context, db }, store, { id, value, prepared });
      return (await store.pathOf?.(db, shown)) ?? page;
    });
    return { path, prepared, value: value && toFormValue(store.fields, value) };
  },

  async run({ kind, id }, { db, now }, { path, ...changes }) {
    await db.deleteFrom("previews").where("expiresAt", "<=", now).execute();
    const expiresAt = addSeconds(now, previewSeconds);
    const preview = await db
      .insertInto("previews")
      .values({ kind: kind.name, itemId: id, changes: json(changes), expiresAt })
      .returning("id")
      .executeTakeFirstOrThrow();
    return { path: `${path}${path.includes("?") ? "&" : "?"}${previewParameter}=${preview.id}` };
  },
});

/** For anyone who may not edit content there is none, and they get the page as it is. */
export async function findPreview(caller: Caller, previewId: number): Promise<Preview | undefined> {
  const actor = await caller.actor();
  if (!actor || !can(actor, "content:edit")) return undefined;
  const row = await caller.app.db
    .selectFrom("previews")
    .selectAll()
    .where("id", "=", previewId)
    .where("expiresAt", ">", new Date())
    .executeTakeFirst();
  const kind = row && editableNamed(row.kind);
  if (!kind) return undefined;

  const { value: form, prepared } = row.changes;
  const id = row.itemId ?? undefined;
  const change = { id, prepared, value: form && (await parseForm(kind.store, form)) };
  return {
    editPath: itemPath(describe(kind), id),
    apply: (context) => pretend(context, kind.store, change),
  };
}
