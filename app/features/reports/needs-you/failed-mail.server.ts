import { countRows } from "~/db/queries";
import { inOneRow } from "./need";

export const failedMail = inOneRow({
  permission: "outbox:manage",
  list: { to: "/adminpannel/outbox", label: "failed mails" },
  waiting: { one: "mail could not be sent", many: "mails could not be sent" },
  count: ({ db }) => countRows(db.selectFrom("outbox").where("status", "=", "failed")),
  row: { who: "Outbox", what: "Mail failed", tone: "danger", action: { label: "Review" } },
  state: "not sent",
});
