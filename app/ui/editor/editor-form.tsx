import { type ReactNode, useMemo, useRef, useState } from "react";
import type { FieldSpec, FormValue } from "~/lib/field-spec";
import { ActionForm } from "../form/action-form";
import { useFormState } from "../form/form-state";
import { useUnsavedWarning } from "../form/use-unsaved-warning";
import { DraftNotice } from "./draft-notice";
import { draftKey } from "./draft-store";
import { type Editing, EditingContext } from "./editing-context";
import { Sections } from "./fields";
import { labelAt } from "./labels";
import { SaveBar, SaveButton } from "./save-bar";
import { useDraft } from "./use-draft";
import { useSending } from "./use-sending";
import "./editor-form.css";

interface EditorFormProps {
  specs: FieldSpec[];
  /** As it was last saved. */
  value: FormValue;
  /** Whose unsaved changes these are, and to what: a thing is named like `course:12`. */
  draft: { login: string; thing: string; revision: number };
  intent?: string;
  /** The save bar's buttons; see `SaveButton`. */
  actions?: ReactNode;
  /** Hidden fields. */
  children?: ReactNode;
}

/**
 * Edits one JSON value, and posts it as `value` with the `revision` that the edit began from.
 * The action must redirect once
 * it has saved, and only then: that is what clears the unsaved draft.
 */
export function EditorForm(props: EditorFormProps) {
  const { specs, draft, intent } = props;
  const storageKey = draftKey(draft.login, draft.thing);
  return (
    <ActionForm
      intent={intent}
      labelOf={(path) => labelAt(specs, path)}
      className="grid grid-cols-1 gap-5"
    >
      <Editor key={storageKey} storageKey={storageKey} {...props} />
    </ActionForm>
  );
}

function Editor({
  specs,
  storageKey,
  actions,
  children,
  ...props
}: EditorFormProps & { storageKey: string }) {
  const { revision } = props.draft;
  const { isPending } = useFormState();
  const { value, draft, change, discard, ...state } = useDraft(storageKey, props.value, revision);
  const [holds, setHolds] = useState(0);
  const fields = useRef<HTMLFieldSetElement>(null);
  useSending(fields, storageKey, { isHeld: holds > 0 || !state.isReady });
  useUnsavedWarning(draft !== undefined || holds > 0);

  const editing = useMemo<Editing>(
    () => ({
      change,
      discard,
      holdSaving() {
        setHolds((count) => count + 1);
        return () => setHolds((count) => count - 1);
      },
    }),
    [change, discard],
  );

  function status() {
    if (isPending) return "Saving…";
    if (holds > 0) return "You can save once the upload is done";
    if (!draft) return "";
    return state.isKept ? "Unsaved changes" : "Unsaved, and lost if this tab closes";
  }

  const isOvertaken = draft !== undefined && draft.revision !== revision;
  return (
    <EditingContext value={editing}>
      {draft && (state.wasRecovered || isOvertaken) && (
        <DraftNotice
          editedAt={draft.editedAt}
          changed={specs.filter(({ name }) => name in draft.changes).map(({ label }) => label)}
          isOvertaken={isOvertaken}
          onDiscard={discard}
        />
      )}
      <input type="hidden" name="value" value={JSON.stringify(value)} />
      <input type="hidden" name="revision" value={draft?.revision ?? revision} />
      {children}
      {/* What was typed before scripts ran, or while a save is on its way, would be lost. */}
      <fieldset
        ref={fields}
        disabled={!state.isReady}
        inert={isPending}
        className="grid min-w-0 grid-cols-1 gap-5"
      >
        <Sections key={state.generation} specs={specs} value={value} />
      </fieldset>
      <SaveBar status={status()}>{actions ?? <SaveButton>Save</SaveButton>}</SaveBar>
    </EditingContext>
  );
}
