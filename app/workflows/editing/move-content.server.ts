import { z } from "zod";
import { invalidField } from "~/lib/errors";
import * as field from "~/lib/fields";
import { markContentChanged } from "~/platform/content-version";
import { command } from "~/platform/operation";
import { auditKind, kindField } from "./inputs.server";

const steps = { up: -1, down: 1 };

export const moveContent = command({
  name: "move-content",
  summary: "Moves an item up, down or to a place in its list, counted from 1",
  access: "content:edit",
  input: z.object({
    kind: kindField,
    id: field.id(),
    to: z.union([z.enum(["up", "down"]), field.wholeNumber({ min: 1 })], "Give a place, from 1"),
  }),
  audit: auditKind,
  async run({ kind: { store, label }, id, to }, { db }) {
    if (!store.move) throw invalidField("kind", `${label} cannot be put in order`);
    const place = await store.move(db, id, (from) =>
      typeof to === "number" ? to : from + steps[to],
    );
    await markContentChanged(db);
    return { id, place };
  },
});
