import type { RowProblem } from "~/db/tables/imports";
import type { Context } from "~/platform/operation";
import { dayOrderOf } from "~/platform/tables/read-dates";
import type { Table } from "~/platform/tables/read-table";
import { damageIn, isBlank, plainCell } from "~/platform/tables/read-values";
import type { Entry, ImportKind } from "../import-kind";
import { labelsOf, type Mapping } from "./mapping";

export interface Source {
  kind: ImportKind;
  table: Table;
  mapping: Mapping;
}

/** Either it has an entry, or it has problems. */
export interface ReadRow {
  number: number;
  entry?: Entry;
  problems: RowProblem[];
}

const spilt =
  "The row has more cells than the header. A value with a comma in it needs quotation marks";
const shown = (cell: string) => cell.slice(0, 100).toWellFormed();

/** Gives the function that applies a kind's rules to one row. */
export async function openReader(context: Context, { kind, table, mapping }: Source) {
  const reader = await kind.open(context);
  const columns = mapping.flatMap((key, index) => {
    const field = key && kind.fields[key];
    if (!key || !field) return [];
    const monthFirst = field.isDate
      ? table.rows.find(({ cells }) => dayOrderOf(cells[index] ?? "") === "month-first")
      : undefined;
    return {
      ...field,
      key,
      index,
      header: table.headers[index],
      monthFirstRow: monthFirst?.number,
    };
  });
  const isJoined = (key: string) => mapping.indexOf(key) !== mapping.lastIndexOf(key);

  return ({ number, cells, spills }: Table["rows"][number]): ReadRow => {
    if (spills) return { number, problems: [{ cause: spilt }] };
    const values: Record<string, unknown> = {};
    const filled = new Set<string>();
    const problems: RowProblem[] = [];

    for (const { key, index, header, rule, joins, monthFirstRow } of columns) {
      const cell = plainCell(cells[index] ?? "");
      if (isBlank(cell)) continue;
      filled.add(key);
      const { data, error } = rule.safeParse(cell);
      const doubt =
        monthFirstRow && dayOrderOf(cell) === "either"
          ? `Day and month could be either way round, as row ${monthFirstRow} has the month first. Write the column day first`
          : undefined;
      const cause = (joins ? undefined : damageIn(cell)) ?? doubt ?? error?.issues[0]?.message;
      if (cause) problems.push({ column: header, value: shown(cell), cause });
      else if (joins && isJoined(key))
        values[key] = [values[key] ?? [], `${header}: ${data}`].flat().join("\n");
      else values[key] = data;
    }

    for (const group of kind.needs.filter((keys) => !keys.some((key) => filled.has(key)))) {
      const offered = columns.filter(({ key }) => group.includes(key));
      const cause = `${labelsOf(
        kind,
        offered.map(({ key }) => key),
      )} is missing`;
      problems.push({ column: offered[0]?.header, cause });
    }
    return { number, problems, entry: problems.length === 0 ? reader.read(values) : undefined };
  };
}
