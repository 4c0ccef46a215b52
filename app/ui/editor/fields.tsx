import { type ComponentType, memo } from "react";
import type { FieldKind, FieldSpec, FormValue, ValueOfKind } from "~/lib/field-spec";
import { FieldGroup } from "../form/field-group";
import { ChoiceControl, ChoicesControl, TickControl } from "./controls/choice-controls";
import type { ControlProps } from "./controls/control-props";
import { GroupControl } from "./controls/group-control";
import { IconControl } from "./controls/icon-control";
import {
  ColourControl,
  InputControl,
  InstantControl,
  TagsControl,
} from "./controls/input-controls";
import { TextControl } from "./controls/text-control";
import { FileControl, PictureControl } from "./controls/upload-controls";
import { useEditing } from "./editing-context";

const controls: { [Kind in FieldKind]: ComponentType<ControlProps<ValueOfKind[Kind]>> } = {
  line: TextControl,
  paragraph: TextControl,
  lines: TextControl,
  richText: TextControl,
  tags: TagsControl,
  number: InputControl,
  rupees: InputControl,
  day: InputControl,
  link: InputControl,
  email: InputControl,
  phone: InputControl,
  instant: InstantControl,
  colour: ColourControl,
  tick: TickControl,
  choice: ChoiceControl,
  choices: ChoicesControl,
  picture: PictureControl,
  file: FileControl,
  icon: IconControl,
  group: (props) => <GroupControl {...props} Fields={Fields} />,
};

const wideKinds: FieldKind[] = ["paragraph", "lines", "richText", "choices", "group"];

const Field = memo(function Field(props: {
  spec: FieldSpec;
  name: string;
  path: string;
  value: unknown;
}) {
  const { spec, name, path, value } = props;
  const { change } = useEditing();
  const { kind, label, hint, optional, translated } = spec;
  const Control = controls[kind] as ComponentType<ControlProps<unknown>>;
  const className = translated || wideKinds.includes(kind) ? "col-span-full min-w-0" : "min-w-0";
  return (
    <Control
      {...{ spec, path, value }}
      field={{ name, label, hint, optional, className }}
      onChange={(changed) => change(path, changed)}
    />
  );
});

export interface FieldsProps {
  specs: FieldSpec[];
  value: FormValue;
  /** Inside a group, what its fields' names and paths start with. */
  prefix?: { name: string; path: string };
}

function Fields({ specs, value, prefix = { name: "", path: "" } }: FieldsProps) {
  return specs.map((spec) => (
    <Field
      key={spec.name}
      spec={spec}
      name={prefix.name + spec.name}
      path={prefix.path + spec.name}
      value={value[spec.name]}
    />
  ));
}

/** A card for each titled part of the form. */
export function Sections({ specs, value }: FieldsProps) {
  const starts = specs.flatMap(({ section }, index) => (section || index === 0 ? index : []));
  return starts.map((start, index) => {
    const title = specs[start]?.section;
    const fields = <Fields specs={specs.slice(start, starts[index + 1])} value={value} />;
    return (
      <div key={start} className="card p-4 sm:p-6">
        {title ? (
          <FieldGroup title={<h2>{title}</h2>}>{fields}</FieldGroup>
        ) : (
          <div className="grid gap-5 sm:grid-cols-2">
            <h2 className="sr-only">Details</h2>
            {fields}
          </div>
        )}
      </div>
    );
  });
}
