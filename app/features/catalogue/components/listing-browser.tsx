import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import type { Page } from "~/lib/paging";
import type { ContentLanguage } from "~/lib/vocabulary";
import { m } from "~/paraglide/messages.js";
import type { Option } from "~/ui/form/choice-fields";
import { SearchInput } from "~/ui/form/search-input";
import { languageLabels } from "../labels";
import { FilterForm } from "./filter-form";
import { SearchResults } from "./search-results";

interface ListingBrowserProps {
  page: Page<unknown>;
  step: number;
  categories: { slug: string; name: string }[];
  languages: readonly ContentLanguage[];
  searchLabel: string;
  emptyTitle: string;
  /** A `ListingRow` for each of the page's rows. */
  children: ReactNode;
}

/** The one list page: search and filters beside wide rows. */
export function ListingBrowser(props: ListingBrowserProps) {
  const { page, step, categories, languages, searchLabel, emptyTitle, children } = props;
  const [searchParams] = useSearchParams();
  return (
    <div className="page grid grid-cols-1 items-start gap-6 py-6 sm:py-10 lg:grid-cols-[17rem_1fr] lg:gap-10">
      <FilterForm className="grid grid-cols-1 gap-3 lg:gap-6">
        <SearchInput label={searchLabel} defaultValue={searchParams.get("q") ?? ""} />
        <Ticks
          name="category"
          legend={m.nav_category()}
          options={categories.map(({ slug, name }) => ({ value: slug, label: name }))}
        />
        <Ticks
          name="language"
          legend={m.fact_language()}
          options={languages.map((value) => ({ value, label: languageLabels[value]() }))}
        />
        <button type="submit" className="button-outline">
          {m.filter_results()}
        </button>
      </FilterForm>

      <SearchResults page={page} step={step} emptyTitle={emptyTitle} className="grid gap-4">
        {children}
      </SearchResults>
    </div>
  );
}

function Ticks({ name, legend, options }: { name: string; legend: string; options: Option[] }) {
  const ticked = useSearchParams()[0].getAll(name);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-small font-semibold">{legend}</legend>
      <div className="flex flex-wrap gap-1.5 sm:gap-2 lg:flex-col">
        {options.map(({ value, label }) => (
          <label key={value} className="choice max-sm:gap-1.5 max-sm:px-2 max-sm:text-caption">
            <input
              type="checkbox"
              name={name}
              value={value}
              defaultChecked={ticked.some((given) => given.toLowerCase() === value)}
              className="tick"
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
