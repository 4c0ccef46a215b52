import { countRows } from "~/db/queries";
import { formatCount } from "~/lib/money";
import type { Context } from "~/platform/operation";
import type { Need, NeedSource } from "./need";

const to = "/adminpannel/reviews";

const countPending = ({ db }: Context) =>
  countRows(db.selectFrom("reviews").where("status", "=", "pending"));

/** One row for them all, since they are judged in one sitting. */
export const pendingReviews: NeedSource = {
  permission: "content:edit",
  list: { to, label: "reviews" },
  waiting: { one: "review needs a decision", many: "reviews need a decision" },
  count: countPending,
  async find(context) {
    const pending = await countPending(context);
    const row: Need = {
      id: "reviews",
      who: "Reviews",
      what: "To approve",
      tone: "neutral",
      about: null,
      due: `${formatCount(pending)} waiting`,
      to,
      action: { label: "Decide" },
    };
    return pending > 0 ? { rows: [row], total: 1 } : { rows: [], total: 0 };
  },
};
