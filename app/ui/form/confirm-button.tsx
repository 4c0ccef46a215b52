import { type ReactNode, useEffect, useRef, useState } from "react";
import { useFetcher } from "react-router";
import { isFormFailure } from "~/lib/form-failure";
import { m } from "~/paraglide/messages.js";
import { Dialog } from "../dialog";
import { ActionForm, SubmitButton } from "./action-form";
import { HiddenField } from "./text-fields";

interface ConfirmButtonProps {
  /** On the button that opens the dialog. */
  label: ReactNode;
  /** The dialog's title, as in "Revoke this key?". */
  question: string;
  /** On the button that goes ahead; the default is `label`. */
  confirmLabel?: ReactNode;
  intent?: string;
  action?: string;
  /** Posted with the intent, such as the id of a row. */
  values?: Record<string, string | number>;
  className?: string;
  /** What will happen, and any fields to fill in first. */
  children?: ReactNode;
}

/** Asks before destroying. The dialog shows a refusal, and closes on success. */
export function ConfirmButton({ className = "button-danger", ...props }: ConfirmButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={className}
      >
        {props.label}
      </button>
      {isOpen && <Confirmation {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Confirmation(props: ConfirmButtonProps & { onClose(): void }) {
  const { label, question, confirmLabel = label, intent, action, values = {}, onClose } = props;
  const fetcher = useFetcher();
  const wasSent = useRef(false);

  useEffect(() => {
    if (fetcher.state !== "idle") wasSent.current = true;
    else if (wasSent.current && !isFormFailure(fetcher.data)) onClose();
  }, [fetcher.state, fetcher.data, onClose]);

  return (
    <Dialog
      title={question}
      onClose={onClose}
      className="my-auto max-w-md text-left font-normal whitespace-normal"
    >
      <ActionForm {...{ fetcher, intent, action }}>
        {Object.entries(values).map(([name, value]) => (
          <HiddenField key={name} name={name} value={value} />
        ))}
        {props.children}
        <div className="flex flex-wrap justify-end gap-2">
          <button type="button" data-autofocus onClick={onClose} className="button-outline">
            {m.cancel()}
          </button>
          <SubmitButton className="button-danger">{confirmLabel}</SubmitButton>
        </div>
      </ActionForm>
    </Dialog>
  );
}
