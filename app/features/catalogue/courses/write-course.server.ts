import { notFound } from "~/lib/errors";
import type { Status } from "~/lib/vocabulary";
import { addItem } from "~/platform/editing/add-item";
import type { Context } from "~/platform/operation";
import type { CourseValue } from "./course-fields.server";
import { courses } from "./courses.editable.server";

type Needed = "title" | "summary" | "description" | "categoryId" | "pricePaise" | "durationCount";
export type CourseToWrite = Pick<CourseValue, Needed> & Partial<CourseValue>;

/**
 * Writes checked values as the editor does, and gives the id. What is left out stays as it is, or
 * for a new course takes the form's default. The caller marks the content as changed.
 */
export async function writeCourse(
  context: Context,
  course: CourseToWrite,
  { id, status }: { id?: number; status?: Status } = {},
): Promise<number> {
  const given = Object.fromEntries(
    Object.entries(course).filter(([, value]) => value !== undefined),
  );
  if (!id) return addItem(context, courses, given, { status });

  const { store } = courses;
  const saved = await store.read(context.db, id);
  if (!saved) throw notFound();
  await store.write(context, id, { ...saved.value, ...given }, undefined);
  // What has been on sale never returns to draft.
  if (status && status !== "draft") await store.setStatus?.(context, id, status);
  return id;
}
