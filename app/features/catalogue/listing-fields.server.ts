// The parts that the forms of courses, packages, products and templates share.
import { json } from "~/db/columns";
import type { Db } from "~/db/connection";
import type { Translated } from "~/lib/locale";
import { searchTextOf } from "~/lib/search-text";
import { type Duration, statuses } from "~/lib/vocabulary";
import type { Notes } from "~/platform/editing/field";
import * as field from "~/platform/editing/field-kinds";
import { type Label, languageLabels } from "./labels";

export type CategoryTable = "categories" | "templateCategories";

/** Staff screens are English, whatever language the request is in. */
export function inEnglish<Key extends string>(labels: Record<Key, Label>) {
  const keys = Object.keys(labels) as Key[];
  const entries = keys.map((key) => [key, labels[key]({}, { locale: "en" })]);
  return Object.fromEntries(entries) as Record<Key, string>;
}

const namesIn = (table: CategoryTable | "tutors") => async (db: Db) => {
  const rows = await db.selectFrom(table).select(["id", "name"]).orderBy("id").execute();
  return rows.map(({ id, name }) => ({ id, label: name.en }));
};

export function listingFields(categories: CategoryTable = "categories") {
  return {
    title: field.words("Title"),
    summary: field.paragraph("Summary", { max: 300, hint: "Shown in lists and under the title." }),
    description: field.richText("Description"),
    categoryId: field.reference("Category", namesIn(categories)),
    pricePaise: field.rupees("Price", { hint: "Including GST. Give 0 if it is free." }),
    picture: field.optional(field.picture("Picture", { section: "Cover" })),
    icon: field.icon("Icon", { hint: "Drawn on the cover while there is no picture." }),
  };
}

export const listingStore = {
  has: ["position", "updatedAt", "searchText"] as ("position" | "updatedAt" | "searchText")[],
  statuses,
  isSold: true,
};

export const searchedByTitle = ({ title }: { title: Translated }) => ({
  searchText: searchTextOf(title),
});

export const tutorField = (notes?: Notes) =>
  field.optional(field.reference("Tutor", namesIn("tutors"), notes));

export const languagesField = (label: string, notes?: Notes) =>
  field.choices(label, inEnglish(languageLabels), { min: 1, ...notes });

export const durationCountField = (label: string) =>
  field.number(label, { min: 1, max: 120, whole: true });
export const durationUnitField = field.choice("Counted in", { week: "Weeks", month: "Months" });
export const toDuration = (count: number, unit: Duration["unit"]) => json({ count, unit });

const linesOf = (text?: string) => text?.split(/\s*\n\s*/) ?? [];

/** Short points typed one a line, and kept with each one's Hindi beside it. */
export function pointsField(label: string, notes?: Notes) {
  const typed = field.withRule(
    field.optional(field.lines(label, notes)),
    (text) => !text?.hi || linesOf(text.hi).length === linesOf(text.en).length,
    "Give as many lines in Hindi as in English, or leave the Hindi empty",
  );
  return field.storedAs(
    typed,
    (text): Translated[] => {
      const hindi = linesOf(text?.hi);
      return linesOf(text?.en).map((en, place) => ({ en, hi: hindi[place] }));
    },
    (points) => ({
      en: points.map(({ en }) => en).join("\n"),
      ...(points.some(({ hi }) => hi) && { hi: points.map(({ en, hi }) => hi ?? en).join("\n") }),
    }),
  );
}
