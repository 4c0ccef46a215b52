import { useEffect, useState } from "react";
import { Link, useFetcher } from "react-router";
import { isFormFailure } from "~/lib/form-failure";
import { formatPhone } from "~/lib/phone";
import { Badge } from "~/ui/badge";
import { Dialog } from "~/ui/dialog";
import { DialogLink } from "~/ui/dialog-link";
import { ActionForm } from "~/ui/form/action-form";
import { HiddenField } from "~/ui/form/text-fields";
import { Instant } from "~/ui/instant";
import { describePreference, describeWaiting } from "../follow-ups/describe-follow-up";
import { type Outcome, outcomes } from "../follow-ups/outcomes";
import { hasName } from "../lead-choices";
import type { LeadRow } from "../lead-rows.server";
import { leadPath } from "../paths";
import { ContactButtons } from "./contact-buttons";
import { OutcomeForm } from "./outcome-form";

interface CardProps {
  lead: LeadRow;
  today: string;
}

export function FollowUpCard({ lead, today, showOwner }: CardProps & { showOwner: boolean }) {
  const { what, tone, late } = describeWaiting(lead, today);
  const number = lead.phone && hasName(lead) && formatPhone(lead.phone);
  const owner = lead.ownerName ? showOwner && `With ${lead.ownerName}` : "Unassigned";
  const wishes = [describePreference(lead), lead.locale === "hi" && "Prefers Hindi"];
  return (
    <li className="card grid grid-cols-1 items-center gap-x-8 gap-y-3 p-4 md:grid-cols-[1fr_23rem] md:px-5">
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-2.5">
          <h2 className="min-w-0 text-body">
            <Link to={leadPath(lead.id)} className="link">
              {lead.name}
            </Link>
          </h2>
          <Badge tone={tone}>{what}</Badge>
          {late && <span className="text-caption font-semibold text-danger">{late}</span>}
        </div>
        <p className="mt-0.5">{lead.about}</p>
        {lead.demoAt && (
          <p className="font-semibold">
            Demo on <Instant value={lead.demoAt} as="dateTime" />
          </p>
        )}
        <p className="font-medium">{wishes.filter(Boolean).join(" · ")}</p>
        <p className="text-caption text-quiet">{[number, owner].filter(Boolean).join(" · ")}</p>
        {lead.lastNote && (
          <p className="mt-1.5 line-clamp-2 border-l-3 border-accent pl-2.5 text-quiet">
            {lead.lastNote}
          </p>
        )}
      </div>
      <div className="grid grid-cols-1 gap-2">
        <div className="flex gap-2">
          <ContactButtons lead={lead} />
        </div>
        <QuickOutcomes lead={lead} today={today} />
      </div>
    </li>
  );
}

const chip =
  "flex min-h-11 grow flex-col items-center justify-center rounded-control bg-sunken px-1.5 py-1 text-caption leading-tight font-semibold hover:bg-action-soft aria-disabled:opacity-60";

function QuickOutcomes({ lead, today }: CardProps) {
  const fetcher = useFetcher();
  const [isOpen, setOpen] = useState(false);
  const isDemoDue = lead.demoOn !== null && lead.demoOn <= today;
  const quick: Outcome[] = isDemoDue
    ? ["no_answer", "demo_attended"]
    : ["no_answer", "call_back", "interested"];
  return (
    <>
      <ActionForm intent="outcome" fetcher={fetcher} className="flex flex-wrap gap-1.5">
        <HiddenField name="id" value={lead.id} />
        {quick.map((outcome) => {
          const { label, days } = outcomes[outcome];
          return (
            <button
              key={outcome}
              type="submit"
              name="outcome"
              value={outcome}
              aria-disabled={fetcher.state !== "idle" || undefined}
              className={chip}
            >
              {label}{" "}
              <span className="font-normal text-quiet">
                {isDemoDue && "call "}
                {days === 1 ? "tomorrow" : `in ${days} days`}
              </span>
              <span className="sr-only">: {lead.name}</span>
            </button>
          );
        })}
        <DialogLink to={leadPath(lead.id)} onOpen={() => setOpen(true)} className={chip}>
          More<span className="sr-only"> outcomes for {lead.name}</span>
        </DialogLink>
      </ActionForm>
      {isOpen && <OutcomeDialog lead={lead} today={today} onClose={() => setOpen(false)} />}
    </>
  );
}

function OutcomeDialog({ lead, today, onClose }: CardProps & { onClose(): void }) {
  const fetcher = useFetcher();
  const isSaved = fetcher.data !== undefined && !isFormFailure(fetcher.data);
  useEffect(() => {
    if (isSaved) onClose();
  }, [isSaved, onClose]);
  return (
    <Dialog title={lead.name} onClose={onClose}>
      <OutcomeForm {...{ lead, today, fetcher }} />
    </Dialog>
  );
}
