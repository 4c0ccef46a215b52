import { z } from "zod";
import { json } from "~/db/columns";
import { translated } from "~/lib/fields";
import { searchTextOf } from "~/lib/search-text";
import type { Context } from "~/platform/operation";
import { readContentFile } from "~/platform/shipped-files";

const reviewFile = z.object({
  name: translated(),
  text: translated({ max: 2000, multiline: true }),
  rating: z.int(),
  course: z.int().optional(),
  writtenAt: z.coerce.date(),
});

export async function loadStarterReviews({ db }: Context): Promise<void> {
  const reviews = await readContentFile("reviews.yaml", z.array(reviewFile));
  const rows = reviews.map(({ name, text, course, ...review }) => ({
    ...review,
    name: json(name),
    text: json(text),
    searchText: searchTextOf(name, text),
    courseId: course,
    status: "approved" as const,
    sample: true,
  }));
  await db.insertInto("reviews").values(rows).execute();
}
