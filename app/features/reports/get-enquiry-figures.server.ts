import { z } from "zod";
import { countRows } from "~/db/queries";
import { addSeconds } from "~/lib/dates";
import { query } from "~/platform/operation";

export const getEnquiryFigures = query({
  name: "get-enquiry-figures",
  summary: "How many enquiries have come lately, and how many leads there are",
  access: "leads:read",
  input: z.object({}),
  async run(_input, { db, now }) {
    const enquiriesIn = (days: number) =>
      countRows(
        db.selectFrom("enquiries").where("createdAt", ">", addSeconds(now, -days * 86_400)),
      );
    return {
      lastDay: await enquiriesIn(1),
      lastWeek: await enquiriesIn(7),
      lastMonth: await enquiriesIn(30),
      leads: await countRows(db.selectFrom("leads")),
    };
  },
});
