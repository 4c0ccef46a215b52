// Every list of content can be exported, with a column for each of its fields.
import type { Db } from "~/db/connection";
import type { FieldSpec, FormValue } from "~/lib/field-spec";
import type { Translated } from "~/lib/locale";
import type { Duration } from "~/lib/vocabulary";
import type { Editable, StoredItem } from "~/platform/editing/editable";
import { type Fields, specsOf, toFormValue } from "~/platform/editing/field";
import { exportKind } from "~/platform/tables/export-kind";
import type { Cell, Columns } from "~/platform/tables/write-csv";
import { editables } from "./editables.server";
import { contentCriteria, listRequestOf } from "./list-content.server";

type Row = StoredItem & { cells: Record<string, Cell | Translated> };

function cellOf({ kind, options }: FieldSpec, value: unknown) {
  if (value === undefined) return null;
  if (kind === "instant") return new Date(value as string);
  if (!options && !Array.isArray(value)) return value as Cell | Translated;
  const labelOf = (one: unknown) => options?.find(({ value }) => value === one)?.label ?? one;
  return [value].flat().map(labelOf).join(", ");
}

/** `price` for `pricePaise`, `access_days` for `accessDays`. */
function headerOf(name: string): string {
  return name
    .replace(/Id(s?)$|Paise$/, "$1")
    .replace(/[A-Z]/g, "_$&")
    .toLowerCase();
}

function columnsOf(fields: Fields): Columns<Row> {
  const columns: Columns<Row> = {};
  for (const [name, { spec }] of Object.entries(fields)) {
    const header = headerOf(name);
    const textOf = ({ cells }: Row) => cells[name] as Translated | null;
    columns[header] = (row) => (spec.translated ? textOf(row)?.en : (row.cells[name] as Cell));
    if (spec.translated) columns[`${header}_hi`] = (row) => textOf(row)?.hi;
  }
  return columns;
}

/** The two that an import of courses reads otherwise than the form has them. */
function asImported({ duration_count, duration_unit, has_certificate, ...others }: Columns<Row>) {
  const duration = ({ value }: Row) => {
    const [count, unit] = [value.durationCount, value.durationUnit as Duration["unit"]];
    return `${count} ${unit}${count === 1 ? "" : "s"}`;
  };
  return { ...others, duration, certificate: ({ value }: Row) => value.hasCertificate === true };
}

function contentExport(editable: Editable) {
  const { name, store } = editable;
  const { find } = store;
  if (store.isSingle || !find) return [];
  // A group of entries, such as a syllabus, or a file does not fit in a cell.
  const fields = Object.fromEntries(
    Object.entries(store.fields).filter(([, { spec }]) => !["group", "file"].includes(spec.kind)),
  );
  const columns = columnsOf(fields);
  if (store.statuses.length > 0) columns.status = (row) => row.status;

  async function read(ids: number[], { db }: { db: Db }): Promise<Row[]> {
    const specs = await specsOf(db, fields);
    const cellsOf = (form: FormValue) =>
      Object.fromEntries(specs.map((spec) => [spec.name, cellOf(spec, form[spec.name])]));
    const items = await Promise.all(ids.map((id) => store.read(db, id)));
    return items.flatMap((item) =>
      item ? { ...item, cells: cellsOf(toFormValue(fields, item.value)) } : [],
    );
  }

  return exportKind({
    name,
    access: "content:edit",
    criteria: contentCriteria,
    find: (criteria, { db }) => find(db, listRequestOf(editable, criteria)),
    read,
    rowsPerChunk: 25,
    columns: name === "courses" ? asImported(columns) : columns,
  });
}

export const contentExports = editables.flatMap(contentExport);
