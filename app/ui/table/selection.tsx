import { type ReactNode, useEffect, useRef, useState } from "react";
import { useField } from "../form/form-state";

export interface Selection<Row> {
  /** Names a row's tick box for screen readers. */
  nameOf(row: Row): string;
  /** The fields and buttons that act on the ticked rows. They show once one is ticked. */
  actions: ReactNode;
}

const field = "ids";
const boxesIn = (table: Element | null) => [
  ...(table?.querySelectorAll<HTMLInputElement>(`input[name=${field}]`) ?? []),
];

/** The boxes hold their own state, so they work before scripts load; this only counts them. */
export function useSelection(rows: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState<number>();
  const recount = () => setCount(boxesIn(ref.current).filter(({ checked }) => checked).length);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other rows bring other boxes
  useEffect(recount, [rows]);

  const tickAll = (checked: boolean) => {
    for (const box of boxesIn(ref.current)) box.checked = checked;
    recount();
  };
  return { ref, count, recount, tickAll };
}

export function RowTick(props: { id: number | string; name: string; onChange(): void }) {
  const { sent } = useField(field);
  return (
    <label className="-m-3 grid size-11 cursor-pointer place-items-center">
      <input
        type="checkbox"
        name={field}
        value={props.id}
        aria-label={`Select ${props.name}`}
        defaultChecked={sent?.includes(String(props.id))}
        onChange={props.onChange}
        className="tick"
      />
    </label>
  );
}

export function TickAll(props: { checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3 pl-4 text-quiet noscript:hidden md:pl-5">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.target.checked)}
        className="tick"
      />
      <span>
        Select all<span className="max-sm:sr-only"> on this page</span>
      </span>
    </label>
  );
}

export function BulkActions({ count, children }: { count?: number; children: ReactNode }) {
  return (
    <div className="card sticky bottom-3 z-20 mt-3 hidden flex-wrap items-end gap-3 p-3 shadow-raised group-has-[tbody_:checked]/table:flex">
      <p
        role="status"
        className="flex min-h-11 items-center font-semibold max-sm:min-h-0 max-sm:w-full sm:mr-auto sm:pl-2"
      >
        {count ? `${count} selected` : "With the selected"}
      </p>
      {children}
    </div>
  );
}
