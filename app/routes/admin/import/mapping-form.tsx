import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { useField } from "~/ui/form/form-state";
import { Panel } from "~/ui/panel";
import type { ImportDetails } from "~/workflows/imports/get-import.server";

export function MappingForm({ job }: { job: ImportDetails }) {
  const columns = job.columns.map((column, index) => ({ ...column, name: `columns.${index}` }));
  return (
    <Panel
      title="What is in each column?"
      lead="Check the guesses. A date such as 04/03/2026 is read day first."
    >
      <ActionForm intent="check" className="grid grid-cols-1 gap-4">
        <div className="divide-y border-y">
          {columns.map((column) => (
            <ColumnChoice key={column.name} {...column} fields={job.fields} />
          ))}
        </div>
        <SubmitButton>Check the rows</SubmitButton>
      </ActionForm>
    </Panel>
  );
}

type ColumnChoiceProps = ImportDetails["columns"][number] &
  Pick<ImportDetails, "fields"> & { name: string };

function ColumnChoice({ name, header, samples, field, fields }: ColumnChoiceProps) {
  const { id, error, sent } = useField(name);
  return (
    <div className="grid grid-cols-1 items-center gap-x-6 gap-y-1.5 py-3 sm:grid-cols-[minmax(0,1fr)_16rem]">
      <div>
        <label htmlFor={id} className="font-semibold wrap-anywhere">
          {header}
        </label>
        <div id={`${id}-notes`} className="text-small">
          <p className="truncate text-quiet">{samples.join(" · ") || "No values to show"}</p>
          {error && <p className="font-semibold text-danger">{error}</p>}
        </div>
      </div>
      <select
        id={id}
        name={name}
        defaultValue={sent?.[0] ?? field ?? ""}
        aria-invalid={error ? true : undefined}
        aria-describedby={`${id}-notes`}
        className="input has-[[value='']:checked]:bg-sunken has-[[value='']:checked]:text-quiet"
      >
        <option value="">Do not import</option>
        {fields.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
