import { z } from "zod";
import { AppError } from "~/lib/errors";
import { checkbox, optional, wholeNumber } from "~/lib/fields";
import { markContentChanged } from "~/platform/content-version";
import { toFormValue } from "~/platform/editing/field";
import {
  changeStatus,
  checkReferences,
  findItem,
  formOf,
  parseForm,
  requireItem,
  revisionOf,
} from "~/platform/editing/items";
import { settleUploads } from "~/platform/editing/uploads";
import { command } from "~/platform/operation";
import { describe } from "./editables.server";
import { auditKind, itemFields, statusField, valueField } from "./inputs.server";

const revisionField = wholeNumber({ max: Number.MAX_SAFE_INTEGER });

const overtaken = () =>
  new AppError("conflict", {
    message: "Someone else saved this while you were editing. Your changes are not saved yet.",
    fields: { revision: ["Save yours over theirs, or discard yours"] },
  });

export const saveContent = command({
  name: "save-content",
  summary: "Saves an item's whole value, or adds one; refused if it has changed since `revision`",
  access: "content:edit",
  input: z.object({
    ...itemFields,
    value: valueField,
    revision: revisionField.default(0),
    /** A later revision, which the sender has seen and means to replace. */
    overwrite: optional(revisionField),
    status: optional(statusField),
    /** Ends its being a sample. */
    isReal: checkbox(),
  }),
  audit: auditKind,

  async prepare({ kind: { store }, value: form }, context) {
    const value = await parseForm(store, form);
    return { value, prepared: await store.prepare?.(value, context) };
  },

  async run({ kind, revision, overwrite, status, isReal, ...input }, context, { value, prepared }) {
    const { db } = context;
    const { store } = kind;
    const before = await findItem(db, store, input.id);
    if (before && (overwrite ?? revision) !== revisionOf(store, before)) {
      throw overtaken();
    }

    const form = toFormValue(store.fields, value);
    await checkReferences(db, store, form);
    await settleUploads(context, store.fields, { from: formOf(store, before), to: form });
    const id = await store.write(context, before?.id, value, prepared);
    if (status) await changeStatus(context, store, { id, status: before?.status }, status);
    if (isReal) await store.confirmSample?.(db, id);
    await markContentChanged(db);

    const saved = await requireItem(db, store, id);
    return { kind: describe(kind), id, status: saved.status, revision: revisionOf(store, saved) };
  },
});
