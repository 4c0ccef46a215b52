import { Plus } from "lucide-react";
import { type ComponentType, useRef, useState } from "react";
import type { FormValue } from "~/lib/field-spec";
import { useFormState } from "../../form/form-state";
import { AskFirst } from "../ask-first";
import type { FieldsProps } from "../fields";
import { entryLabel, entryTitle, nounOf } from "../labels";
import type { ControlProps } from "./control-props";
import { ControlSet } from "./control-set";
import { EntryButtons, moved } from "./entry-buttons";
import { GroupEntry } from "./group-entry";

/** A list of entries with the same fields, which may hold lists of their own. */
export function GroupControl(
  props: ControlProps<FormValue[]> & { Fields: ComponentType<FieldsProps> },
) {
  const { spec, field, path, onChange, Fields } = props;
  const entries = props.value ?? [];
  const noun = nounOf(spec);
  const { keys, setKeys, newKey, isNew, nameOf } = useEntryKeys(entries.length);
  const [removing, setRemoving] = useState<number>();
  const [announcement, announce] = useState("");
  const addButton = useRef<HTMLButtonElement>(null);
  const isFull = entries.length >= (spec.max ?? Number.POSITIVE_INFINITY);

  function add() {
    if (isFull) return;
    setKeys([...keys, newKey()]);
    onChange([...entries, {}]);
  }

  function move(from: number, to: number) {
    setKeys(moved(keys, from, to));
    onChange(moved(entries, from, to));
    announce(`Moved to place ${to + 1} of ${entries.length}`);
  }

  function remove(index: number) {
    setKeys(keys.toSpliced(index, 1));
    onChange(entries.toSpliced(index, 1));
    announce(`${entryLabel(spec, index)} removed`);
    requestAnimationFrame(() => addButton.current?.focus({ preventScroll: true }));
  }

  return (
    <ControlSet {...field}>
      <ol className="grid grid-cols-1 gap-2 empty:hidden">
        {keys.map((key, index) => {
          const entry = entries[index] ?? {};
          const label = entryLabel(spec, index);
          const name = `${field.name}.${nameOf(key)}`;
          return (
            <GroupEntry
              key={key}
              {...{ name, label }}
              title={entryTitle(spec, entry)}
              isNew={isNew(key)}
              buttons={
                <EntryButtons
                  {...{ label, index }}
                  count={keys.length}
                  onMove={(to) => move(index, to)}
                  onRemove={() => setRemoving(index)}
                />
              }
            >
              <Fields
                specs={spec.fields ?? []}
                value={entry}
                prefix={{ name: `${name}.`, path: `${path}.${index}.` }}
              />
            </GroupEntry>
          );
        })}
      </ol>
      <button
        ref={addButton}
        type="button"
        aria-disabled={isFull || undefined}
        onClick={add}
        className="button-outline justify-self-start aria-disabled:cursor-default"
      >
        <Plus size={18} />
        {isFull ? `The limit is ${spec.max}` : `Add ${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`}
      </button>
      <p role="status" className="sr-only">
        {announcement}
      </p>
      {removing !== undefined && (
        <AskFirst
          question={`Remove this ${noun}?`}
          confirmLabel="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          {entryTitle(spec, entries[removing] ?? {}) || entryLabel(spec, removing)} and all that is
          in it will be gone once you save.
        </AskFirst>
      )}
    </ControlSet>
  );
}

/** Gives each entry an identity that follows it as it moves, so that its editors and errors do too. */
function useEntryKeys(count: number) {
  const { failure } = useFormState();
  const [firstKeys] = useState(() => Array.from({ length: count }, (_, index) => index));
  const [keys, setKeys] = useState(firstKeys);
  const nextKey = useRef(count);
  const [sent, setSent] = useState({ failure, keys });
  if (sent.failure !== failure) setSent({ failure, keys });

  return {
    keys,
    setKeys,
    newKey: () => nextKey.current++,
    isNew: (key: number) => key >= firstKeys.length,
    /** The place that it had when the form was refused. */
    nameOf: (key: number) => (sent.keys.includes(key) ? sent.keys.indexOf(key) : `new${key}`),
  };
}
