import { type InferResult, sql } from "kysely";
import { z } from "zod";
import type { Db } from "~/db/connection";
import { contains, fetchPage } from "~/db/queries";
import { choice, optional, wholeNumber } from "~/lib/fields";
import { pageFields, sliceOfPage } from "~/lib/paging";
import { sortField } from "~/lib/sorting";
import { type OutputOf, query } from "~/platform/operation";
import { exportKind } from "~/platform/tables/export-kind";

const criteria = z.object({
  q: pageFields.q,
  status: optional(choice(["pending", "approved", "rejected"])),
  kind: optional(choice(["real", "sample"])),
  rating: optional(wholeNumber({ min: 1, max: 5 })),
  sort: sortField(["status", "written"], "status"),
});

const sortOrders = {
  status: sql`case reviews.status when 'pending' then 0 when 'approved' then 1 else 2 end`,
  written: sql.ref("writtenAt"),
};

const allReviews = (db: Db) =>
  db
    .selectFrom("reviews")
    .leftJoin("courses", "courses.id", "reviews.courseId")
    .select(["reviews.id", "reviews.status", "name", "text", "rating", "writtenAt", "sample"])
    .select("courses.title as course");

function find({ q, status, kind, rating, sort }: z.output<typeof criteria>, { db }: { db: Db }) {
  let reviews = allReviews(db);
  if (q) reviews = reviews.where(contains("reviews.searchText", q));
  if (status) reviews = reviews.where("reviews.status", "=", status);
  if (kind) reviews = reviews.where("sample", "=", kind === "sample");
  if (rating) reviews = reviews.where("rating", "=", rating);
  return reviews
    .orderBy(sortOrders[sort.by], sort.direction)
    .orderBy("writtenAt", "desc")
    .orderBy("reviews.id", "desc");
}

type Row = InferResult<ReturnType<typeof allReviews>>[number];

function toRow({ name, text, course, ...review }: Row) {
  return { ...review, name: name.en, text: text.en, course: course?.en ?? null };
}

export const listAllReviews = query({
  name: "list-all-reviews",
  summary: "Reviews in every state, for staff: those that wait first, then the newest",
  access: "content:edit",
  input: criteria.extend({ page: pageFields.page }),
  async run({ page, ...wanted }, context) {
    const found = await fetchPage(find(wanted, context), sliceOfPage(page));
    return { ...found, rows: found.rows.map(toRow) };
  },
});

export type ReviewRow = OutputOf<typeof listAllReviews>["rows"][number];

export const reviewsExport = exportKind({
  name: "reviews",
  access: "content:edit",
  criteria,
  find,
  read: async (ids, { db }) =>
    (await allReviews(db).where("reviews.id", "in", ids).execute()).map(toRow),
  columns: {
    name: (review) => review.name,
    stars: (review) => review.rating,
    text: (review) => review.text,
    course: (review) => review.course,
    status: (review) => review.status,
    sample: (review) => review.sample,
    written_at: (review) => review.writtenAt,
  },
});
