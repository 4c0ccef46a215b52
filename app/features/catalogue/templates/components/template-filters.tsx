import { useSearchParams } from "react-router";
import { FilterForm } from "~/features/catalogue/components/filter-form";
import { m } from "~/paraglide/messages.js";
import { SearchInput } from "~/ui/form/search-input";

export function TemplateFilters({ categories }: { categories: { slug: string; name: string }[] }) {
  const [searchParams] = useSearchParams();
  const chosen = searchParams.get("category")?.toLowerCase() ?? "";
  return (
    <FilterForm className="grid grid-cols-[1fr_auto] items-center gap-3 md:grid-cols-[1fr_20rem_auto]">
      <div className="max-md:col-span-2">
        <SearchInput
          label={m.templates_search_label()}
          defaultValue={searchParams.get("q") ?? ""}
        />
      </div>
      <label className="flex items-center gap-3 md:pl-3">
        <span className="text-small font-semibold">{m.nav_category()}</span>
        <select name="category" defaultValue={chosen} className="input h-11.5 min-w-0">
          {[{ slug: "", name: m.templates_all() }, ...categories].map(({ slug, name }) => (
            <option
              key={slug}
              value={slug}
              // The form follows the address by resetting, and React sets a select's default only once.
              ref={(option) => {
                if (option) option.defaultSelected = slug === chosen;
              }}
            >
              {name}
            </option>
          ))}
        </select>
      </label>
      <button type="submit" className="button-outline self-stretch">
        {m.search()}
      </button>
    </FilterForm>
  );
}
