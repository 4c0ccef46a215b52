import { z } from "zod";
import { coverUrl } from "~/lib/covers";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection } from "../collection.server";
import { offeringFigures, offeringRecords, offerings } from "../collections/offering.server";
import { withOpenCourses } from "../linked-courses.server";

export const getOffering = query({
  name: "get-offering",
  summary: "The courses and figures on the offering page",
  access: "public",
  input: z.object({}),
  async run(_input, context) {
    const offered = await withOpenCourses(context, await readCollection(context, offerings));
    const records = await readCollection(context, offeringRecords);
    return {
      offerings: offered.map(({ id, course, tint }) => ({
        id,
        course: { ...course, cover: coverUrl({ tint, seed: course.id, icon: course.icon }) },
        record: records.find((record) => record.course === course.id),
      })),
      figures: await readCollection(context, offeringFigures),
    };
  },
});

export type Offering = OutputOf<typeof getOffering>["offerings"][number];
