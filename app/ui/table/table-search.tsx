import { SlidersHorizontal } from "lucide-react";
import { type ChangeEvent, useEffect, useRef } from "react";
import { Form, Link, useSearchParams } from "react-router";
import { m } from "~/paraglide/messages.js";
import type { Option } from "../form/choice-fields";
import { SearchInput } from "../form/search-input";
import { useSearchWith } from "../use-search-with";

export interface Filter {
  /** Its parameter in the address. */
  name: string;
  label: string;
  /** Without them, it takes a day. */
  options?: Option[];
  /** What the list holds when nothing is chosen; "All" unless given. */
  unset?: string;
}

/**
 * The `?q=` box above a table, if it is given a label, and the filters. It keeps the sort and returns
 * to the first page.
 */
export function TableSearch({ label, filters = [] }: { label?: string; filters?: Filter[] }) {
  const [parameters] = useSearchParams();
  const searchWith = useSearchWith();
  const form = useRef<HTMLFormElement>(null);
  const names = ["q", ...filters.map(({ name }) => name)];
  const replaced = [...names, "page"];
  const kept = [...parameters].filter(([name]) => !replaced.includes(name));
  const valueIn = (name: string) => parameters.get(name) ?? "";
  const chosen = filters.filter(({ name }) => valueIn(name)).length;

  // Follows Back and "Clear" without remaking the controls, which would take the focus from them.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the change of address that counts
  useEffect(() => {
    for (const name of names) {
      const control = form.current?.elements.namedItem(name);
      // Setting a date that is being typed would move the caret, even to the same value.
      if (control && "value" in control && control.value !== valueIn(name))
        control.value = valueIn(name);
    }
  }, [parameters]);

  return (
    <search className="mb-4 block">
      <Form ref={form} preventScrollReset className="group/filters flex flex-wrap gap-2">
        {kept.map(([name, value]) => (
          <input key={name + value} type="hidden" name={name} value={value} />
        ))}
        {label && (
          <div className="flex w-full max-w-lg gap-2">
            <SearchInput label={label} defaultValue={valueIn("q")} />
            <button type="submit" className="button-outline max-sm:px-3">
              {m.search()}
            </button>
          </div>
        )}
        {label && filters.length > 2 && (
          <details open={chosen > 0 || undefined} className="sm:hidden">
            <summary className="link flex min-h-11 items-center gap-2">
              <SlidersHorizontal size={16} /> Filters{chosen > 0 && ` (${chosen})`}
            </summary>
          </details>
        )}
        {filters.length > 0 && (
          <div className="grid w-full grid-cols-2 items-end gap-2 max-sm:group-has-[details:not([open])]/filters:hidden sm:flex sm:flex-wrap">
            {filters.map((filter) => (
              <FilterControl key={filter.name} {...filter} value={valueIn(filter.name)} />
            ))}
            {!label && (
              <button type="submit" className="button-outline not-noscript:hidden">
                Apply
              </button>
            )}
            {names.some(valueIn) && (
              <Link
                to={searchWith(Object.fromEntries(replaced.map((name) => [name, undefined])))}
                className="link flex min-h-11 items-center px-2"
              >
                Clear
              </Link>
            )}
          </div>
        )}
      </Form>
    </search>
  );
}

/** Applies itself when scripts run; without them the form's button does. */
function FilterControl(props: Filter & { value: string }) {
  const { name, label, options, unset = "All", value } = props;
  const control = {
    name,
    defaultValue: value,
    className: "input",
    onChange({ currentTarget }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) {
      // A year that is half typed is out of range.
      if (currentTarget.validity.valid) currentTarget.form?.requestSubmit();
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control
    <label className="min-w-0 sm:w-40">
      <span className="text-caption font-semibold text-quiet">{label}</span>
      {options ? (
        <select {...control}>
          <option value="">{unset}</option>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      ) : (
        <input {...control} type="date" min="2000-01-01" max="2999-12-31" />
      )}
    </label>
  );
}
