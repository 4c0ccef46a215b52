import { z } from "zod";
import * as field from "~/lib/fields";
import { statuses } from "~/lib/vocabulary";
import type { Editable } from "~/platform/editing/editable";
import { editableNamed, editables } from "./editables.server";

export const kindField = field
  .choice(editables.map(({ name }) => name))
  .transform((name) => editableNamed(name) as Editable);

/** The address of a form ends in `new` or `edit` where it has no id. */
export const optionalId = z
  .preprocess(
    (id) => (id === "new" || id === "edit" ? undefined : field.tidy(id)),
    field.id().optional(),
  )
  .optional();

export const itemFields = { kind: kindField, id: optionalId };
export const statusField = field.choice(statuses);

function fromJson(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** A form sends its JSON as text. */
export const valueField = z.preprocess(
  fromJson,
  z.record(z.string(), z.unknown(), "Give the fields as a JSON object"),
);

export const auditKind = ({ kind }: { kind: Editable }) => ({ kind: kind.name });
