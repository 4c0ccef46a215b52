import { useRef, useState } from "react";
import type { Option } from "~/lib/field-spec";
import { m } from "~/paraglide/messages.js";
import { FieldFrame, useFieldParts } from "../../form/field-frame";
import { type ControlProps, unnamed } from "./control-props";
import { ControlSet } from "./control-set";
import { EntryButtons, moved } from "./entry-buttons";

/** Past this many, tick boxes give way to a list that is added to. */
const mostTickBoxes = 8;

const optionElements = (options: Option[]) =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function TickControl({ field, value, onChange }: ControlProps<boolean>) {
  const { id, aria, label, notes } = useFieldParts({ ...field, optional: false });
  return (
    <div className="self-end">
      <label className="choice font-medium">
        <input
          type="checkbox"
          id={id}
          {...aria}
          checked={value ?? false}
          onChange={(event) => onChange(event.target.checked)}
          className="tick"
        />
        {label}
      </label>
      {notes}
    </div>
  );
}

export function ChoiceControl({ spec, field, value, onChange }: ControlProps<string>) {
  return (
    <FieldFrame {...field}>
      {(control) => (
        <select
          {...control}
          {...unnamed}
          value={value ?? ""}
          onChange={(event) => onChange(event.target.value)}
          className="input"
        >
          <option value="">{spec.optional ? "None" : m.choose_one()}</option>
          {optionElements(spec.options ?? [])}
        </select>
      )}
    </FieldFrame>
  );
}

export function ChoicesControl({ spec, field, value, onChange }: ControlProps<string[]>) {
  const Choices = (spec.options ?? []).length > mostTickBoxes ? ChosenList : TickBoxes;
  return (
    <ControlSet {...field}>
      <Choices
        label={spec.label}
        options={spec.options ?? []}
        chosen={value ?? []}
        onChange={onChange}
      />
    </ControlSet>
  );
}

interface ChoicesProps {
  label: string;
  options: Option[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

function TickBoxes({ options, chosen, onChange }: ChoicesProps) {
  return (
    <div className="flex flex-wrap gap-2">
      {options.map(({ value, label }) => (
        <label key={value} className="choice">
          <input
            type="checkbox"
            checked={chosen.includes(value)}
            onChange={({ target }) =>
              onChange(
                target.checked ? [...chosen, value] : chosen.filter((other) => other !== value),
              )
            }
            className="tick"
          />
          {label}
        </label>
      ))}
    </div>
  );
}

function ChosenList({ label, options, chosen, onChange }: ChoicesProps) {
  const [next, setNext] = useState("");
  const select = useRef<HTMLSelectElement>(null);

  function changeTo(list: string[]) {
    onChange(list);
    setNext("");
    select.current?.focus();
  }

  return (
    <>
      <ol className="divide-y rounded-control border empty:hidden">
        {chosen.map((value, index) => {
          const name = options.find((option) => option.value === value)?.label ?? value;
          return (
            <li key={value} className="flex items-center pl-3">
              <span className="min-w-0 py-1 leading-tight">{name}</span>
              <EntryButtons
                label={name}
                index={index}
                count={chosen.length}
                onMove={(to) => onChange(moved(chosen, index, to))}
                onRemove={() => changeTo(chosen.toSpliced(index, 1))}
              />
            </li>
          );
        })}
      </ol>
      {/* A button adds, since arrow keys change a closed select at every step. */}
      <div className="flex max-w-xl gap-2">
        <select
          ref={select}
          aria-label={`Add to ${label}`}
          value={next}
          onChange={(event) => setNext(event.target.value)}
          className="input min-w-0"
        >
          <option value="">{m.choose_one()}</option>
          {optionElements(options.filter(({ value }) => !chosen.includes(value)))}
        </select>
        <button
          type="button"
          onClick={() => changeTo(next ? [...chosen, next] : chosen)}
          className="button-outline"
        >
          Add
        </button>
      </div>
    </>
  );
}
