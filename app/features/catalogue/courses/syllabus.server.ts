// A course's stages and lessons. Their ids outlive every edit, because progress refers to them.
import type { Insertable } from "kysely";
import { json } from "~/db/columns";
import type { Db } from "~/db/connection";
import type { Tables } from "~/db/tables";
import { invalidField } from "~/lib/errors";
import type { Translated } from "~/lib/locale";
import type { StoredOf } from "~/platform/editing/field";
import * as field from "~/platform/editing/field-kinds";

export const syllabusField = field.group("Stages", {
  section: "Syllabus",
  noun: "stage",
  max: 50,
  fields: {
    title: field.words("Title"),
    period: field.optional(field.words("Period", { hint: "Such as “Weeks 1 to 4”." })),
    summary: field.optional(field.paragraph("Summary", { max: 1000 })),
    lessons: field.group("Lessons", {
      noun: "lesson",
      fields: {
        title: field.words("Title"),
        minutes: field.number("Minutes", { min: 1, max: 6000, whole: true }),
        isPreview: field.tick("Free preview", { hint: "Anyone may then read its text." }),
        body: field.optional(field.richText("Text")),
      },
    }),
  },
});

type Syllabus = StoredOf<{ sections: typeof syllabusField }>["sections"];

export async function readSyllabus(db: Db, courseId: number) {
  const sections = await db
    .selectFrom("sections")
    .select(["id", "title", "period", "summary"])
    .where("courseId", "=", courseId)
    .orderBy("position")
    .execute();
  const lessons = await db
    .selectFrom("lessons")
    .innerJoin("sections", "sections.id", "lessons.sectionId")
    .select(["lessons.id", "sectionId", "lessons.title", "minutes", "isPreview", "body"])
    .where("courseId", "=", courseId)
    .orderBy("lessons.position")
    .execute();

  return sections.map(({ period, summary, ...section }) => ({
    ...section,
    period: period ?? undefined,
    summary: summary ?? undefined,
    lessons: lessons
      .filter(({ sectionId }) => sectionId === section.id)
      .map(({ sectionId: _, body, ...lesson }) => ({ ...lesson, body: body ?? undefined })),
  }));
}

const orNull = (text?: Translated) => (text ? json(text) : null);

export async function writeSyllabus(db: Db, courseId: number, syllabus: Syllabus): Promise<void> {
  const before = await readSyllabus(db, courseId);
  const sections = rowsOf(db, "sections", before);
  const lessons = rowsOf(
    db,
    "lessons",
    before.flatMap((section) => section.lessons),
  );

  for (const [stage, section] of syllabus.entries()) {
    const sectionId = await sections.save(section.id, {
      courseId,
      position: stage,
      title: json(section.title),
      period: orNull(section.period),
      summary: orNull(section.summary),
    });
    for (const [position, { id, title, minutes, isPreview, body }] of section.lessons.entries()) {
      if (isPreview && !body) {
        const path = `sections.${stage}.lessons.${position}.body.en`;
        throw invalidField(path, "Write the text that the free preview shows");
      }
      const texts = { title: json(title), body: orNull(body) };
      await lessons.save(id, { sectionId, position, minutes, isPreview, ...texts });
    }
  }
  // Last, so that a lesson which left a removed stage is not removed with it.
  await lessons.removeUnsaved();
  await sections.removeUnsaved();
}

/** An id that is not among the course's own, or that comes twice, gets a new row. */
function rowsOf<Table extends "sections" | "lessons">(db: Db, name: Table, own: { id: number }[]) {
  const table: "sections" | "lessons" = name;
  const unsaved = new Set(own.map(({ id }) => id));
  return {
    async save(id: number | undefined, columns: Insertable<Tables[Table]>): Promise<number> {
      const row = columns as Insertable<Tables[typeof table]>;
      if (id && unsaved.delete(id)) {
        await db.updateTable(table).set(row).where("id", "=", id).execute();
        return id;
      }
      return (await db.insertInto(table).values(row).returning("id").executeTakeFirstOrThrow()).id;
    },
    async removeUnsaved() {
      if (unsaved.size === 0) return;
      await db
        .deleteFrom(table)
        .where("id", "in", [...unsaved])
        .execute();
    },
  };
}
