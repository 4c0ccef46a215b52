import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { Menu } from "../menu";
import { useSearchWith } from "../use-search-with";

const keyOf = (order: string) => order.replace(/^-/, "");
const reversed = (order: string) => (order.startsWith("-") ? keyOf(order) : `-${order}`);

/** For a column's first order, gives how the table is sorted by it now and where a click leads. */
export function useSorting(usual = "") {
  const current = useSearchParams()[0].get("sort") || usual;
  const searchWith = useSearchWith();
  return (first: string) => {
    const isCurrent = keyOf(first) === keyOf(current);
    const direction = current.startsWith("-") ? ("descending" as const) : ("ascending" as const);
    return {
      direction: isCurrent ? direction : undefined,
      to: searchWith({ sort: isCurrent ? reversed(current) : first, page: undefined }),
    };
  };
}

type Sortable = { header: string } & ReturnType<ReturnType<typeof useSorting>>;

const icons = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown };

export function SortLink({ header, direction, to, className }: Sortable & { className: string }) {
  const Icon = icons[direction ?? "none"];
  return (
    <Link to={to} preventScrollReset className={className}>
      {header}
      <Icon size={14} className={direction ? "text-text" : "text-field"} />
    </Link>
  );
}

/** Stands in for the headers on a phone, where they are not shown. */
export function SortMenu({ columns }: { columns: Sortable[] }) {
  const current = columns.find(({ direction }) => direction);
  return (
    <Menu
      label={
        <>
          Sort{current && `: ${current.header}`}
          <span className="sr-only"> {current?.direction}</span>
        </>
      }
      className="relative ml-auto md:hidden"
      buttonClassName="menu-item gap-1.5 whitespace-nowrap text-quiet"
      panelClassName="right-0"
    >
      {columns.map((column) => (
        <SortLink key={column.header} {...column} className="menu-item justify-between" />
      ))}
    </Menu>
  );
}
