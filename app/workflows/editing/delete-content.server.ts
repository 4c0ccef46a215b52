import { z } from "zod";
import { AppError } from "~/lib/errors";
import { markContentChanged } from "~/platform/content-version";
import { changeStatus, removeItem, requireItem } from "~/platform/editing/items";
import { command } from "~/platform/operation";
import { describe } from "./editables.server";
import { auditKind, itemFields } from "./inputs.server";
import { whyKept } from "./why-kept.server";

export const deleteContent = command({
  name: "delete-content",
  summary: "Deletes an item with its uploads, or archives it if it must be kept",
  access: "content:edit",
  input: z.object(itemFields),
  audit: auditKind,
  async run({ kind, id }, context) {
    const { store } = kind;
    const item = await requireItem(context.db, store, id);
    const reason = await whyKept(context.db, kind, item);
    if (reason && !store.statuses.includes("archived")) {
      throw new AppError("conflict", { message: `This cannot be deleted. ${reason}.` });
    }

    if (reason) await changeStatus(context, store, item, "archived");
    else await removeItem(context, store, item);
    await markContentChanged(context.db);
    const message = reason ? `Archived, not deleted. ${reason}.` : "Deleted.";
    return { kind: describe(kind), id: item.id, isDeleted: !reason, message };
  },
});
