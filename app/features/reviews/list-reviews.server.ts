import { z } from "zod";
import type { Db } from "~/db/connection";
import { fetchPage } from "~/db/queries";
import { findItem } from "~/features/catalogue/find-item.server";
import { companySettings } from "~/features/company/company-settings.server";
import { dayOf } from "~/lib/dates";
import { notFound } from "~/lib/errors";
import { id, optional, wholeNumber } from "~/lib/fields";
import { translate } from "~/lib/locale";
import { pageFields, sliceFields, sliceOfPage } from "~/lib/paging";
import { query } from "~/platform/operation";
import { selectReviews, toReview } from "./shown-reviews.server";

const reviewsPerPage = 8;

const filters = z.object({
  rating: optional(wholeNumber({ min: 1, max: 5 })),
  course: optional(id()),
});

function selectMatches(db: Db, { rating, course }: z.output<typeof filters>) {
  let matches = selectReviews(db);
  if (rating) matches = matches.where("rating", "=", rating);
  if (course) matches = matches.where("courses.id", "=", course);
  return matches;
}

export const listReviews = query({
  name: "list-reviews",
  summary: "Approved reviews, samples marked and last, with the day and time in the site's zone",
  access: "public",
  input: filters.extend(sliceFields),
  async run(input, { db, locale }) {
    const { timeZone } = await companySettings.read(db);
    const clock = new Intl.DateTimeFormat("en-GB", { timeStyle: "short", timeZone });
    const page = await fetchPage(selectMatches(db, input), input);
    const rows = page.rows.map((row) => ({
      ...toReview(row, locale),
      day: dayOf(row.writtenAt, timeZone),
      time: clock.format(row.writtenAt),
    }));
    return { ...page, rows };
  },
});

export const browseReviews = query({
  name: "browse-reviews",
  summary: "One page of approved reviews, as the site shows them",
  access: "public",
  input: filters.extend({ page: pageFields.page }),
  async run(input, { db, locale }) {
    const course = input.course && (await findItem(db, { kind: "course", id: input.course }));
    if (input.course && !course) throw notFound();

    const page = await fetchPage(selectMatches(db, input), sliceOfPage(input.page, reviewsPerPage));
    return {
      ...page,
      rows: page.rows.map((row) => toReview(row, locale)),
      stars: input.rating,
      course:
        input.course && course
          ? { id: input.course, title: translate(course.title, locale) }
          : null,
    };
  },
});
