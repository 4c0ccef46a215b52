import { z } from "zod";
import { type OutputOf, query } from "~/platform/operation";
import { readCollection } from "../collection.server";
import { certificates } from "../collections/certificates.server";
import { withOpenCourses } from "../linked-courses.server";

export const listCertifications = query({
  name: "list-certifications",
  summary: "The certificates that can be earned, each with its course",
  access: "public",
  input: z.object({}),
  async run(_input, context) {
    const listed = await withOpenCourses(context, await readCollection(context, certificates));
    return listed
      .filter(({ course }) => course.hasCertificate)
      .map(({ course: { id, title, duration, tint, cover }, ...certification }) => ({
        ...certification,
        course: { id, title, duration, tint, cover },
      }));
  },
});

export type Certification = OutputOf<typeof listCertifications>[number];
