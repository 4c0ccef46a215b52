import { FilterForm } from "~/features/catalogue/components/filter-form";
import { m } from "~/paraglide/messages.js";
import { starChoices } from "../rating";

export function RatingFilter({ rating, course }: { rating?: number; course?: number }) {
  return (
    <FilterForm className="flex flex-wrap items-center gap-3">
      {course && <input type="hidden" name="course" value={course} />}
      <label htmlFor="rating" className="text-small font-semibold">
        {m.reviews_filter_label()}
      </label>
      <select id="rating" name="rating" defaultValue={rating} className="input w-40">
        {[undefined, ...starChoices].map((stars) => (
          <option
            key={stars ?? "all"}
            value={stars ?? ""}
            // React keeps a select's first default, to which Back would then reset it.
            ref={(option) => void option?.toggleAttribute("selected", stars === rating)}
          >
            {stars ? m.rating_stars({ stars }) : m.reviews_all_ratings()}
          </option>
        ))}
      </select>
      <button type="submit" className="button-outline in-data-hydrated:hidden">
        {m.reviews_filter_apply()}
      </button>
    </FilterForm>
  );
}
