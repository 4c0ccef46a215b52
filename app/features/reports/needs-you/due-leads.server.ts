import {
  describePreference,
  describeWaiting,
} from "~/features/leads/follow-ups/describe-follow-up";
import { countFollowUps, findFollowUps } from "~/features/leads/follow-ups/list-follow-ups.server";
import type { LeadRow } from "~/features/leads/lead-rows.server";
import { followUpsPath, leadPath } from "~/features/leads/paths";
import { formatInstant } from "~/lib/dates";
import { phoneLink, whatsappLink } from "~/lib/phone";
import type { NeedSource } from "./need";

export const dueLeads: NeedSource = {
  permission: "leads:read",
  list: { to: followUpsPath, label: "follow-ups" },
  waiting: { one: "follow-up is due", many: "follow-ups are due" },
  count: (context) => countFollowUps.run({}, context, undefined),
  async find(context, limit) {
    const { rows, total, today, timeZone } = await findFollowUps(context, { limit, offset: 0 });
    return {
      total,
      rows: rows.map((lead) => {
        const { what, tone, late } = describeWaiting(lead, today);
        const demo =
          lead.demoOn === today &&
          lead.demoAt &&
          formatInstant(lead.demoAt, { style: "dateTime", locale: "en", timeZone });
        return {
          id: `lead ${lead.id}`,
          who: lead.name,
          what,
          tone,
          about: lead.about,
          due: demo || [late, describePreference(lead)].filter(Boolean).join(" · ") || "Today",
          to: leadPath(lead.id),
          action: actionFor(lead),
        };
      }),
    };
  },
};

function actionFor({ phone, contactMode, whatsappDraft }: LeadRow) {
  if (!phone || contactMode === "Email") return { label: "Open" };
  if (contactMode === "WhatsApp")
    return { label: "Open chat", href: whatsappLink(phone, whatsappDraft) };
  return { label: "Call", href: phoneLink(phone) };
}
