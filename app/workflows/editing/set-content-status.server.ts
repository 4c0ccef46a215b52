import { z } from "zod";
import { markContentChanged } from "~/platform/content-version";
import { changeStatus, requireItem } from "~/platform/editing/items";
import { command } from "~/platform/operation";
import { auditKind, itemFields, statusField } from "./inputs.server";

export const setContentStatus = command({
  name: "set-content-status",
  summary: "Publishes, announces, archives or withdraws an item",
  access: "content:edit",
  input: z.object({ ...itemFields, status: statusField }),
  audit: (input) => ({ ...auditKind(input), status: input.status }),
  async run({ kind: { store }, id, status }, context) {
    const item = await requireItem(context.db, store, id);
    await changeStatus(context, store, item, status);
    await markContentChanged(context.db);
    return { id: item.id, status };
  },
});
