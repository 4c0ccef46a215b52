// A field knows how it is described to the form, checked, given back for editing and shown.
import { z } from "zod";
import type { Db } from "~/db/connection";
import type { FieldSpec, FormValue, Option } from "~/lib/field-spec";
import { tidy } from "~/lib/fields";
import type { Locale } from "~/lib/locale";

export interface Field<Stored = unknown, Shown = unknown> {
  spec: Omit<FieldSpec, "name" | "fields">;
  /** From the form's value to the stored one. It may be asynchronous. */
  schema: z.ZodType<Stored>;
  /** Replaces `schema` for a starter file, where that is written otherwise. */
  starterSchema?: z.ZodType<Stored>;
  toForm(stored: Stored): unknown;
  show(stored: Stored, locale: Locale): Shown;
  /** Options that come from the database. A saved value must be among them. */
  loadOptions?(db: Db): Promise<Option[]>;
  /** In a collection, where no foreign key can say so: the editable whose item it names. */
  refersTo?: string;
  /** A group's own fields. */
  fields?: Fields;
}

export type Fields = Record<string, Field>;
export type StoredOf<Declared extends Fields> = {
  [Name in keyof Declared]: z.output<Declared[Name]["schema"]>;
};

/** What any field may say beside its label. */
export type Notes = Pick<FieldSpec, "hint" | "section">;

const asItIs = <Value>(value: Value) => value;

/** A field that is stored, edited and shown in the same shape. */
export function defineField<Stored>(
  spec: Field["spec"],
  schema: z.ZodType<Stored>,
): Field<Stored, Stored> {
  return { spec, schema, toForm: asItIs, show: asItIs };
}

export function isBlank(value: unknown): boolean {
  if (value && typeof value === "object") return Object.values(value).every(isBlank);
  return tidy(value) === undefined || value === "<p></p>";
}

export function optional<Stored, Shown>(
  inner: Field<Stored, Shown>,
): Field<Stored | undefined, Shown | undefined> {
  const orNothing = (schema: z.ZodType<Stored>) =>
    z.preprocess((value) => (isBlank(value) ? undefined : value), schema.optional()).optional();
  return {
    ...inner,
    spec: { ...inner.spec, optional: true },
    schema: orNothing(inner.schema),
    starterSchema: inner.starterSchema && orNothing(inner.starterSchema),
    show: (stored, locale) => (stored === undefined ? undefined : inner.show(stored, locale)),
  };
}

/** Adds a rule of the declaration's own. */
export function withRule<Stored, Shown>(
  inner: Field<Stored, Shown>,
  holds: (stored: Stored) => unknown,
  advice: string,
): Field<Stored, Shown> {
  return { ...inner, schema: inner.schema.pipe(z.custom<Stored>().refine(holds, advice)) };
}

/** The same control, kept in another shape. */
export function storedAs<Inner, Stored>(
  inner: Field<Inner>,
  toStored: (value: Inner) => Stored,
  fromStored: (stored: Stored) => Inner,
): Field<Stored, Stored> {
  return {
    ...inner,
    schema: inner.schema.transform(toStored),
    starterSchema: inner.starterSchema?.transform(toStored),
    toForm: (stored) => inner.toForm(fromStored(stored)),
    show: asItIs,
  };
}

export function schemaOf(fields: Fields, source: "form" | "starter" = "form") {
  const shape = Object.entries(fields).map(([name, { schema, starterSchema = schema }]) => [
    name,
    source === "starter" ? starterSchema : schema,
  ]);
  return z.object(Object.fromEntries(shape) as Record<string, z.ZodType>);
}

/** Stored values as the form holds them. Empty ones are left out. */
export function toFormValue(fields: Fields, stored: Record<string, unknown>): FormValue {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => {
      const value = stored[name] ?? undefined;
      return value === undefined ? [] : [[name, field.toForm(value)]];
    }),
  );
}

export function specsOf(db: Db, fields: Fields): Promise<FieldSpec[]> {
  return Promise.all(
    Object.entries(fields).map(async ([name, field]) => ({
      name,
      ...field.spec,
      ...(field.loadOptions && { options: await field.loadOptions(db) }),
      ...(field.fields && { fields: await specsOf(db, field.fields) }),
    })),
  );
}

/** Every filled field of a form, those inside groups too, with its dotted path. */
export function* filledFields(
  fields: Fields,
  form: FormValue,
  prefix = "",
): Generator<{ path: string; field: Field; value: unknown }> {
  for (const [name, field] of Object.entries(fields)) {
    const value = form[name];
    if (value === undefined) continue;
    if (!field.fields) yield { path: prefix + name, field, value };
    else {
      for (const [place, entry] of (value as FormValue[]).entries()) {
        yield* filledFields(field.fields, entry, `${prefix}${name}.${place}.`);
      }
    }
  }
}
