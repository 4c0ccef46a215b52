import { z } from "zod";
import { query } from "~/platform/operation";
import { describe, editables } from "./editables.server";

export const listContentKinds = query({
  name: "list-content-kinds",
  summary: "Everything that staff can edit, with the public page that shows it",
  access: "content:edit",
  input: z.object({}),
  run: (_input, { db }) =>
    Promise.all(
      editables.map(async (editable) => ({
        ...describe(editable),
        total: editable.store.isSingle ? undefined : await editable.store.count?.(db),
      })),
    ),
});
