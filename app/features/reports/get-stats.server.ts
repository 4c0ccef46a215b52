import { z } from "zod";
import { countRows } from "~/db/queries";
import { openingFigures } from "~/features/company/company-settings.server";
import type { Role } from "~/lib/permissions";
import { query } from "~/platform/operation";

export const getStats = query({
  name: "get-stats",
  summary: "The public counters: real records plus the owner's opening figures",
  access: "public",
  input: z.object({}),
  remember: true,
  async run(_input, { db }) {
    const { sample, ...opening } = await openingFigures.read(db);
    const holders = (role: Role) => countRows(db.selectFrom("userRoles").where("role", "=", role));
    const names = Object.keys(opening) as (keyof typeof opening)[];
    return {
      courses: await countRows(db.selectFrom("courses").where("status", "=", "published")),
      institutions:
        opening.institutions +
        (await countRows(
          db.selectFrom("branches").where("sample", "=", false).where("status", "=", "published"),
        )),
      tutors: opening.tutors + (await holders("teacher")),
      students: opening.students + (await holders("student")),
      interns: opening.interns + (await holders("intern")),
      /** The counters that still include a sample figure. */
      samples: names.filter((name) => sample && opening[name] > 0),
    };
  },
});
