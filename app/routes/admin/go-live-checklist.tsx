import { Circle, CircleCheck } from "lucide-react";
import { Link, useFetcher } from "react-router";
import { ActionForm, SubmitButton } from "~/ui/form/action-form";
import { HiddenField } from "~/ui/form/text-fields";
import { Panel } from "~/ui/panel";
import type { GoLiveStep } from "~/workflows/go-live.server";

export function GoLiveChecklist({ steps }: { steps: GoLiveStep[] }) {
  const done = steps.filter(({ isDone }) => isDone).length;
  return (
    <Panel
      title="Before you go live"
      action={
        <p role="status" className="flex-none text-quiet">
          {done} of {steps.length} done
        </p>
      }
    >
      <ul className="grid grid-cols-1 gap-x-8 gap-y-3 md:grid-cols-2">
        {steps.map((step) => (
          <Step key={step.title} {...step} />
        ))}
      </ul>
    </Panel>
  );
}

function Step({ title, isDone, detail, to, task }: GoLiveStep) {
  const fetcher = useFetcher();
  const Mark = isDone ? CircleCheck : Circle;
  return (
    <li className="flex gap-3">
      <Mark size={20} className={`mt-0.5 ${isDone ? "text-success" : "text-field"}`} />
      <div className="min-w-0">
        <p className="font-semibold">
          {to ? (
            <Link to={to} className="link">
              {title}
            </Link>
          ) : (
            title
          )}
          <span className="sr-only">{isDone ? ": done" : ": to do"}</span>
        </p>
        <p className="text-quiet">{detail}</p>
        {task && (
          <ActionForm fetcher={fetcher} action="/adminpannel/go-live" className="mt-2">
            <HiddenField name="task" value={task} />
            <HiddenField name="isDone" value={String(!isDone)} />
            <SubmitButton className="button-outline px-4">
              {isDone ? `Mark ${task} as to do` : `I have arranged ${task}`}
            </SubmitButton>
          </ActionForm>
        )}
      </div>
    </li>
  );
}
