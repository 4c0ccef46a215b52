import { countRows } from "~/db/queries";
import { formatCount } from "~/lib/money";
import type { Context } from "~/platform/operation";
import type { Need, NeedSource } from "./need";

const to = "/adminpannel/outbox";

const countFailed = ({ db }: Context) =>
  countRows(db.selectFrom("outbox").where("status", "=", "failed"));

/** One row for them all, since they usually have one cause. */
export const failedMail: NeedSource = {
  permission: "outbox:manage",
  list: { to, label: "failed mails" },
  waiting: { one: "mail could not be sent", many: "mails could not be sent" },
  count: countFailed,
  async find(context) {
    const failed = await countFailed(context);
    const row: Need = {
      id: "failed mail",
      who: "Outbox",
      what: "Mail failed",
      tone: "danger",
      about: null,
      due: `${formatCount(failed)} not sent`,
      to,
      action: { label: "Review" },
    };
    return failed > 0 ? { rows: [row], total: 1 } : { rows: [], total: 0 };
  },
};
