import type { ReactNode } from "react";
import type { Page } from "~/lib/paging";
import { Pagination } from "./pagination";

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** For buttons: the header is read out but not shown. */
  isAction?: boolean;
}

interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  caption: string;
  /** The first names the row. */
  columns: [Column<Row>, ...Column<Row>[]];
  /** A page gets page links; plain rows do not. */
  data: Page<Row> | Row[];
  /** Shown instead where there is no row at all. */
  empty: ReactNode;
}

/** The one table. On a phone each row becomes a card. */
export function DataTable<Row extends { id: number | string }>(props: DataTableProps<Row>) {
  const { caption, columns, data, empty } = props;
  const [first, ...others] = columns;
  const rows = Array.isArray(data) ? data : data.rows;
  if ((Array.isArray(data) ? data.length : data.total) === 0) return empty;

  return (
    <>
      <div className="card">
        <table className="data-table">
          <caption className="sr-only">{caption}</caption>
          <thead>
            <tr>
              {columns.map(({ header, isAction }) => (
                <th key={header} scope="col">
                  <span className={isAction ? "sr-only" : undefined}>{header}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">{first.cell(row)}</th>
                {others.map(({ header, cell, isAction }) =>
                  isAction ? (
                    <td
                      key={header}
                      className="whitespace-nowrap max-md:not-empty:mt-2 md:text-right"
                    >
                      {cell(row)}
                    </td>
                  ) : (
                    <td key={header} data-label={header}>
                      {cell(row)}
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!Array.isArray(data) && <Pagination page={data} />}
    </>
  );
}
