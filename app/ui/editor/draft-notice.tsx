import { useState } from "react";
import { Instant } from "../instant";
import { Notice } from "../notice";
import { AskFirst } from "./ask-first";

interface DraftNoticeProps {
  editedAt: number;
  /** The labels of the fields that the draft changes. */
  changed: string[];
  /** The thing has been saved since the draft began. */
  isOvertaken: boolean;
  onDiscard(): void;
}

export function DraftNotice({ changed, isOvertaken, onDiscard, ...props }: DraftNoticeProps) {
  const [editedAt] = useState(() => new Date(props.editedAt));
  const [isAsking, setAsking] = useState(false);
  const fields = new Intl.ListFormat("en-IN").format(changed);
  return (
    <Notice tone={isOvertaken ? "warning" : "info"}>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
        <div className="flex-1 basis-72">
          <p className="font-semibold">
            Your unsaved changes from <Instant value={editedAt} as="dateTime" /> are back.
          </p>
          <p className="font-normal">
            {isOvertaken
              ? `Someone has saved this since you began. You see their version, but with your ${fields}, and will be asked before yours replaces theirs.`
              : `You changed ${fields}.`}
          </p>
        </div>
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setAsking(true)}
          className="button-outline"
        >
          Discard my changes
        </button>
      </div>
      {isAsking && (
        <AskFirst
          question="Discard your changes?"
          confirmLabel="Discard"
          onConfirm={onDiscard}
          onClose={() => setAsking(false)}
        >
          The form goes back to what was last saved.
        </AskFirst>
      )}
    </Notice>
  );
}
