import { Form, useSearchParams } from "react-router";
import { m } from "~/paraglide/messages.js";
import { SearchInput } from "../form/search-input";

/** The `?q=` box above a table. */
export function TableSearch({ label }: { label: string }) {
  const q = useSearchParams()[0].get("q") ?? "";
  return (
    <search className="mb-4 block max-w-lg">
      <Form className="flex gap-2">
        <SearchInput key={q} label={label} defaultValue={q} />
        <button type="submit" className="button-outline">
          {m.search()}
        </button>
      </Form>
    </search>
  );
}
