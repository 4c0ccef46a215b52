import { json } from "~/db/columns";
import { searchTextOf } from "~/lib/search-text";
import type { Seeding } from "./seeding";

const editions = [
  { en: "Weekend", hi: "वीकेंड" },
  { en: "Evening", hi: "शाम का" },
  { en: "Morning", hi: "सुबह का" },
  { en: "Fast Track", hi: "फ़ास्ट ट्रैक" },
  { en: "Campus", hi: "कैंपस" },
];

/** Grows the catalogue with editions of the starter courses, each with its outline. */
export async function seedCourses({ db, rows, chance, size }: Seeding): Promise<void> {
  const originals = await db.selectFrom("courses").selectAll().orderBy("id").execute();
  const sections = await db.selectFrom("sections").selectAll().orderBy("id").execute();
  const lessons = await db.selectFrom("lessons").selectAll().orderBy("id").execute();

  for (let position = originals.length + 1; position <= size.courses; position++) {
    const { id, ...original } = chance.pick(originals);
    const edition = chance.pick(editions);
    const title = {
      en: `${original.title.en}: ${edition.en} ${position}`,
      hi: `${original.title.hi}: ${edition.hi} ${position}`,
    };
    const copy = await db
      .insertInto("courses")
      .values({
        ...serialised(original),
        title: json(title),
        searchText: searchTextOf(title),
        position,
      })
      .returning("id")
      .executeTakeFirstOrThrow();

    for (const { id: sectionId, ...section } of sections.filter(
      ({ courseId }) => courseId === id,
    )) {
      const { id: newSectionId } = await db
        .insertInto("sections")
        .values({ ...serialised(section), courseId: copy.id })
        .returning("id")
        .executeTakeFirstOrThrow();
      for (const { id: _, ...lesson } of lessons.filter((row) => row.sectionId === sectionId)) {
        rows.add("lessons", { ...serialised(lesson), sectionId: newSectionId });
      }
    }
    await rows.writeIfFull();
  }
}

type Serialised<Row> = {
  [Column in keyof Row]: NonNullable<Row[Column]> extends Date | string | number | boolean
    ? Row[Column]
    : ReturnType<typeof json<NonNullable<Row[Column]>>> | Extract<Row[Column], null>;
};

/** A row that was read, made ready to be written again. */
function serialised<Row extends object>(row: Row): Serialised<Row> {
  const isJson = (value: unknown) => value && typeof value === "object" && !(value instanceof Date);
  const entries = Object.entries(row).map(([column, value]) => [
    column,
    isJson(value) ? json(value) : value,
  ]);
  return Object.fromEntries(entries);
}
