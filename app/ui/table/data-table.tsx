import type { ReactNode } from "react";
import type { Page } from "~/lib/paging";
import { Pagination } from "./pagination";
import { BulkActions, RowTick, type Selection, TickAll, useSelection } from "./selection";
import { SortLink, SortMenu, useSorting } from "./sorting";

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** The `?sort=` that a first click on the header asks for, such as `name` or `-created`. */
  sort?: string;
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
  /** The order that the rows are in when the address names none; see `sortField`. */
  usualSort?: string;
  /** Gives each row a tick box, sent as `ids` by the `ActionForm` that must surround the table. */
  selection?: Selection<Row>;
  /** Inside a `Panel`, where it needs no card of its own. */
  inPanel?: boolean;
}

/** The one table. On a phone each row becomes a card. */
export function DataTable<Row extends { id: number | string }>(props: DataTableProps<Row>) {
  const { caption, columns, data, empty, usualSort, selection, inPanel } = props;
  const [first, ...others] = columns;
  const rows = Array.isArray(data) ? data : data.rows;
  const sortingBy = useSorting(usualSort);
  const { ref, count, recount, tickAll } = useSelection(rows);
  if ((Array.isArray(data) ? data.length : data.total) === 0) return empty;

  const sortable = columns.flatMap(({ header, sort }) =>
    sort ? { header, ...sortingBy(sort) } : [],
  );
  return (
    <div ref={ref} className="group/table">
      <div className="flex items-center">
        {selection && <TickAll checked={!!count && count === rows.length} onChange={tickAll} />}
        {sortable.length > 0 && <SortMenu columns={sortable} />}
      </div>
      <div className={inPanel ? "-mx-4 -mt-2 md:-mx-5" : "card"}>
        <table className="data-table">
          <caption className="sr-only">{caption}</caption>
          <thead>
            <tr>
              {selection && <td className="w-0" />}
              {columns.map(({ header, isAction, sort }) => {
                const sorting = sort ? sortingBy(sort) : undefined;
                return (
                  <th key={header} scope="col" aria-sort={sorting?.direction}>
                    {sorting && (
                      <SortLink
                        header={header}
                        {...sorting}
                        className="-my-3 inline-flex items-center gap-1 py-3 whitespace-nowrap hover:text-text max-md:hidden"
                      />
                    )}
                    <span className={isAction ? "sr-only" : sorting && "md:hidden"}>{header}</span>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} className={selection && "has-checked:bg-action-soft/50"}>
                {selection && (
                  <td className="max-md:float-right max-md:ml-4">
                    <RowTick id={row.id} name={selection.nameOf(row)} onChange={recount} />
                  </td>
                )}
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
      {selection && <BulkActions count={count}>{selection.actions}</BulkActions>}
      {!Array.isArray(data) && <Pagination page={data} />}
    </div>
  );
}
