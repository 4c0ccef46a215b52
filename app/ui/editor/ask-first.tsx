import type { ReactNode } from "react";
import { Dialog } from "../dialog";

interface AskFirstProps {
  question: string;
  confirmLabel: string;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Asks before a change in the browser alone; `ConfirmButton` is for one that goes to the server. */
export function AskFirst({ question, confirmLabel, onConfirm, onClose, children }: AskFirstProps) {
  return (
    <Dialog title={question} onClose={onClose}>
      <p className="font-normal">{children}</p>
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        <button type="button" data-autofocus onClick={onClose} className="button-outline">
          Cancel
        </button>
        <button
          type="button"
          onClick={() => {
            onClose();
            onConfirm();
          }}
          className="button-danger"
        >
          {confirmLabel}
        </button>
      </div>
    </Dialog>
  );
}
