import { Link } from "react-router";
import { formatCount } from "~/lib/money";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { CheckboxField } from "~/ui/form/choice-fields";
import { Panel } from "~/ui/panel";
import type { ImportDetails } from "~/workflows/imports/get-import.server";
import { RowTable } from "./row-table";
import { counted, kinds } from "./wording";

const groups = [
  { outcome: "new", label: "To add" },
  { outcome: "known", label: "Already known" },
  { outcome: "bad", label: "Bad rows" },
] as const;

export function DryRun({ job }: { job: ImportDetails }) {
  const { counts } = job;
  const { one, promise } = kinds[job.kind];
  const unread = job.columns.flatMap(({ field, header }) => (field ? [] : header));
  return (
    <div className="grid grid-cols-1 gap-5">
      <Panel
        title={
          counts.new > 0 ? `${counted(counts.new, one)} would be added` : "There is nothing to add"
        }
        lead={
          counts.new > 0
            ? `Nothing is written yet. ${promise}`
            : "Every row is known already, or bad."
        }
      >
        <ActionForm intent="run" className="grid grid-cols-1 gap-3">
          {unread.length > 0 && (
            <p className="text-small text-quiet wrap-anywhere">
              Columns left out: {unread.join(", ")}
            </p>
          )}
          {counts.new > 0 && counts.bad > 0 && (
            <CheckboxField
              name="skipBadRows"
              label={`Skip the ${counted(counts.bad, "bad row")} and import the rest`}
            />
          )}
          <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
            {counts.new > 0 && <SubmitButton>Import {counted(counts.new, one)}</SubmitButton>}
            <Link to="?mapping" className="link py-2">
              Change the columns
            </Link>
          </div>
        </ActionForm>
      </Panel>
      <nav aria-label="Rows of the file" className="flex flex-wrap gap-2">
        {groups
          .filter(({ outcome }) => counts[outcome] > 0)
          .map(({ outcome, label }) => (
            <Link
              key={outcome}
              to={`?show=${outcome}`}
              preventScrollReset
              aria-current={outcome === job.shown || undefined}
              className="pill"
            >
              {label}: {formatCount(counts[outcome])}
            </Link>
          ))}
      </nav>
      <RowTable job={job} caption="Rows of the file" />
    </div>
  );
}
