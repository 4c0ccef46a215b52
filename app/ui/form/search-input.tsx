import { Search } from "lucide-react";
import type { ComponentProps } from "react";

/** A box named `q`, whose label is its placeholder. */
export function SearchInput({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <div className="relative min-w-0 flex-1">
      <Search
        size={20}
        className="pointer-events-none absolute top-1/2 left-3 -translate-y-1/2 text-quiet"
      />
      <input
        type="search"
        name="q"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        autoComplete="off"
        className="input pl-10"
        {...input}
      />
    </div>
  );
}
