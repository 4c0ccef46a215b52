import { countRows } from "~/db/queries";
import { requestPath, supportPath } from "~/features/support/paths";
import { findRequests } from "~/features/support/staff-requests.server";
import type { NeedSource } from "./need";
import { describeWaits } from "./waiting-since.server";

const longestWaiting = { status: "waiting", sort: { by: "updated", direction: "asc" } } as const;

export const unansweredSupport: NeedSource = {
  permission: "support:answer",
  list: { to: `${supportPath}?status=waiting`, label: "support requests" },
  waiting: { one: "support request needs a reply", many: "support requests need a reply" },
  count: ({ db }) => countRows(db.selectFrom("supportRequests").where("status", "=", "waiting")),
  async find(context, limit) {
    const { rows, total } = await findRequests(context.db, longestWaiting, { limit, offset: 0 });
    const waitingSince = await describeWaits(context);
    return {
      total,
      rows: rows.map(({ id, name, subject, updatedAt }) => ({
        id: `support ${id}`,
        who: name,
        what: "Support",
        tone: "warning",
        about: subject,
        due: waitingSince(updatedAt),
        to: requestPath(id),
        action: { label: "Reply" },
      })),
    };
  },
};
