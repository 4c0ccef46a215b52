import { json } from "~/db/columns";
import { searchTextOf } from "~/lib/search-text";

/** Adds real, approved reviews of the company, but for what each entry says otherwise. */
export function addReviews(db, reviews) {
  const rows = reviews.map(({ name = "Asha Rao", text = "Clear classes.", ...review }) => ({
    status: "approved",
    sample: false,
    courseId: null,
    personId: null,
    writtenAt: new Date("2025-03-31T19:00:00Z"),
    name: json({ en: name }),
    text: json({ en: text }),
    searchText: searchTextOf(name, text),
    ...review,
  }));
  return db.insertInto("reviews").values(rows).returning("id").execute();
}
