import type { FetcherWithComponents } from "react-router";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { RadioField, SelectField } from "~/ui/form/choice-fields";
import { HiddenField, TextArea, TextField } from "~/ui/form/text-fields";
import { outcomes, outcomesFor } from "../follow-ups/outcomes";
import type { LeadRow } from "../lead-rows.server";
import { lostReasons } from "../stages";

interface OutcomeFormProps {
  lead: LeadRow;
  today: string;
  fetcher?: FetcherWithComponents<unknown>;
}

/** Shows only the fields that the chosen outcome needs, by styles alone so that it needs no script. */
export function OutcomeForm({ lead, today, fetcher }: OutcomeFormProps) {
  return (
    <ActionForm intent="outcome" fetcher={fetcher} className="group grid grid-cols-1 gap-4">
      <HiddenField name="id" value={lead.id} />
      <RadioField
        name="outcome"
        label="Outcome"
        className="max-sm:[&_label]:min-w-2/5 max-sm:[&_label]:flex-1 max-sm:[&_label]:gap-2 max-sm:[&_label]:px-2 max-sm:[&_label]:leading-tight"
        options={outcomesFor(lead).map((value) => ({ value, label: outcomes[value].label }))}
      />
      <div className="hidden grid-cols-[6fr_5fr] gap-2 group-has-[[value$=booked]:checked]:grid">
        <TextField type="date" name="demoOn" label="Day of the demo" min={today} />
        <TextField type="time" name="demoTime" label="Time" />
      </div>
      <div className="hidden group-has-[[value=lost]:checked]:block">
        <SelectField
          name="lostReason"
          label="Why was it lost?"
          options={Object.entries(lostReasons).map(([value, label]) => ({ value, label }))}
        />
      </div>
      <div className="hidden gap-4 group-has-[input:checked]:grid">
        <div className="group-has-[:is([value$=booked],[value=admitted],[value=lost],[value=settled]):checked]:hidden">
          <TextField
            type="date"
            name="nextOn"
            label="Next follow-up"
            hint="Left empty, it is in one to three days."
            min={today}
            optional
          />
        </div>
        <TextArea name="note" label="What they said" rows={2} optional />
        <SubmitButton>Save outcome</SubmitButton>
      </div>
    </ActionForm>
  );
}
