// Which courses the home page shows. One that has been archived or deleted is passed over.
import { selectCourseCards, toCourseCard } from "~/features/catalogue/courses/course-cards.server";
import { visibleStatuses } from "~/features/catalogue/listings.server";
import { translate } from "~/lib/locale";
import type { Context } from "~/platform/operation";
import { readCollection } from "../collection.server";
import { pickedCourses, popularCourses } from "../collections/home.server";
import { toVideo } from "./video-fields.server";

const cardsInRow = 3;

export async function readPopularTabs(context: Context) {
  const { db, locale } = context;
  const entries = await readCollection(context, popularCourses);
  if (entries.length === 0) return [];
  const ids = entries.map(({ course }) => course);
  const rows = await selectCourseCards(db)
    .select("courses.highlights")
    .where("courses.id", "in", ids)
    .where("courses.status", "in", visibleStatuses)
    .execute();

  const shown = entries.flatMap((entry) => {
    const row = rows.find(({ id }) => id === entry.course);
    if (!row) return [];
    const card = toCourseCard(row, locale);
    const features = row.highlights.slice(0, 4).map((text) => translate(text, locale));
    const course = { ...card, features, video: toVideo(entry) };
    return [{ id: String(entry.id), tab: entry.tab, label: entry.subtab ?? card.title, course }];
  });
  return [...new Set(shown.map(({ tab }) => tab))].map((label, place) => ({
    id: String(place + 1),
    label,
    subtabs: shown.filter(({ tab }) => tab === label).map(({ tab: _, ...subtab }) => subtab),
  }));
}

/** Each category with its picked courses, and then its first ones, up to a full row. */
export async function readCategoryRows(context: Context) {
  const { db, locale } = context;
  const picks = (await readCollection(context, pickedCourses)).map(({ course }) => course);
  const open = selectCourseCards(db)
    .select("courses.categoryId")
    .where("courses.status", "=", "published");
  const found = picks.length > 0 ? await open.where("courses.id", "in", picks).execute() : [];
  const picked = picks.flatMap((pick) => found.filter(({ id }) => id === pick));

  const categories = await db.selectFrom("categories").selectAll().orderBy("position").execute();
  return Promise.all(
    categories.map(async ({ id, slug, name }) => {
      const first = await open.where("courses.categoryId", "=", id).limit(cardsInRow).execute();
      const candidates = [...picked.filter(({ categoryId }) => categoryId === id), ...first];
      const distinct = [...new Map(candidates.map((row) => [row.id, row])).values()];
      const courses = distinct.slice(0, cardsInRow).map((row) => toCourseCard(row, locale));
      return { slug, name: translate(name, locale), courses };
    }),
  );
}

export async function readFeaturedCourse({ db, locale }: Context, id: number | undefined) {
  if (id === undefined) return undefined;
  const row = await selectCourseCards(db)
    .where("courses.id", "=", id)
    .where("courses.status", "=", "published")
    .executeTakeFirst();
  return row && toCourseCard(row, locale);
}
