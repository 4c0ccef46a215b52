import { Link } from "react-router";
import { formatPhone } from "~/lib/phone";
import type { LeadRow } from "../lead-rows.server";
import { leadPath } from "../paths";
import { StageBadge } from "./stage-badge";

/** Enough of a lead to tell it from a sibling's. */
export function LeadSummary({ lead }: { lead: LeadRow }) {
  const { id, name, stage, phone, email, about } = lead;
  return (
    <div className="min-w-0">
      <Link to={leadPath(id)} className="link mr-2 font-semibold">
        {name}
      </Link>
      <StageBadge stage={stage} />
      <p className="text-caption text-quiet">
        {[phone && formatPhone(phone), email, about].filter(Boolean).join(" · ")}
      </p>
    </div>
  );
}
