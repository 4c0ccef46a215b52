import { countRows } from "~/db/queries";
import { inOneRow } from "./need";

export const pendingReviews = inOneRow({
  permission: "content:edit",
  list: { to: "/adminpannel/reviews", label: "reviews" },
  waiting: { one: "review needs a decision", many: "reviews need a decision" },
  count: ({ db }) => countRows(db.selectFrom("reviews").where("status", "=", "pending")),
  row: { who: "Reviews", what: "To approve", tone: "neutral", action: { label: "Decide" } },
  state: "waiting",
});
