// The rules that hold for every editable thing, whatever its store.
import { hash } from "node:crypto";
import type { Db } from "~/db/connection";
import { invalidField, invalidFields, notFound } from "~/lib/errors";
import type { FormValue } from "~/lib/field-spec";
import type { Status } from "~/lib/vocabulary";
import type { Context } from "../operation";
import type { Store, StoredItem } from "./editable";
import { filledFields, schemaOf, toFormValue } from "./field";
import { settleUploads } from "./uploads";

/** The item to edit; nothing where a new one is meant. */
export async function findItem(db: Db, store: Store, id: number | undefined) {
  if (store.isSingle) return store.read(db);
  return id === undefined ? undefined : requireItem(db, store, id);
}

export async function requireItem(db: Db, store: Store, id: number | undefined) {
  const item =
    store.isSingle || id ? await store.read(db, store.isSingle ? undefined : id) : undefined;
  if (!item) throw notFound();
  return item;
}

export function formOf({ fields }: Store, item: StoredItem | undefined): FormValue {
  return toFormValue(fields, item?.value ?? {});
}

/**
 * A digest of the value, where a counter would miss a change made by an import or another screen.
 * A change of status or order is no conflict with an edit.
 */
export function revisionOf(store: Store, item: StoredItem | undefined): number {
  if (!item) return 0;
  return hash("sha256", JSON.stringify(formOf(store, item)), "buffer").readUIntBE(0, 6);
}

export async function parseForm({ fields }: Store, form: FormValue) {
  const parsed = await schemaOf(fields).safeParseAsync(form);
  if (!parsed.success) throw invalidFields(parsed.error.issues);
  return parsed.data;
}

/** Refuses a choice of a row that does not exist. */
export async function checkReferences(db: Db, { fields }: Store, form: FormValue): Promise<void> {
  for (const { path, field, value } of filledFields(fields, form)) {
    if (!field.loadOptions) continue;
    const known = new Set<unknown>((await field.loadOptions(db)).map((option) => option.value));
    if ([value].flat().every((chosen) => known.has(chosen))) continue;
    throw invalidField(path, "That choice no longer exists. Choose again");
  }
}

/** Why an item must be kept, if that is because it has been on sale. */
export function keptAsSold({ isSold }: Store, status: Status = "draft"): string | undefined {
  if (!isSold || status === "draft") return undefined;
  return "It has been on sale, and records may refer to it";
}

/** The statuses that an item may be given from the one that it has. */
export function nextStatuses(store: Store, status: Status = "draft"): Status[] {
  return store.statuses.filter(
    (next) => next !== status && !(next === "draft" && keptAsSold(store, status)),
  );
}

export async function changeStatus(
  context: Context,
  store: Store,
  { id, status = "draft" }: Pick<StoredItem, "id" | "status">,
  wanted: Status,
): Promise<void> {
  if (!store.statuses.includes(wanted)) {
    const choices = store.statuses.join(", ");
    throw invalidField("status", choices ? `Choose one of ${choices}` : "This has no status");
  }
  if (wanted === status) return;
  if (!nextStatuses(store, status).includes(wanted)) {
    throw invalidField(
      "status",
      "What has been on sale cannot be a draft again. Archive it instead",
    );
  }
  await store.setStatus?.(context, id, wanted);
}

export async function removeItem(context: Context, store: Store, item: StoredItem): Promise<void> {
  await store.remove?.(context, item.id);
  // Settings stay, and may still hold an upload.
  const left = await store.read(context.db, item.id);
  await settleUploads(context, store.fields, {
    from: formOf(store, item),
    to: formOf(store, left),
  });
}
