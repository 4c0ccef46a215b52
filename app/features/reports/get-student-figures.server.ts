import { z } from "zod";
import { countRows } from "~/db/queries";
import { siteDay } from "~/features/leads/follow-ups/site-day.server";
import { query } from "~/platform/operation";

export const getStudentFigures = query({
  name: "get-student-figures",
  summary: "The dashboard's counters of students and courses",
  access: "students:read",
  input: z.object({}),
  async run(_input, context) {
    const { db } = context;
    const { midnight } = await siteDay(context);
    const students = db.selectFrom("userRoles").where("role", "=", "student");
    const joinedSince = (days: number) =>
      countRows(
        students.where(
          "userId",
          "in",
          db
            .selectFrom("users")
            .select("id")
            .where("createdAt", ">=", midnight(1 - days)),
        ),
      );
    return {
      students: await countRows(students),
      joinedInWeek: await joinedSince(7),
      joinedInMonth: await joinedSince(30),
      publishedCourses: await countRows(db.selectFrom("courses").where("status", "=", "published")),
    };
  },
});
