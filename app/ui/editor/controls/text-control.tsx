import type { ChangeEvent } from "react";
import type { Text } from "~/lib/field-spec";
import type { Locale, Translated } from "~/lib/locale";
import { FieldFrame } from "../../form/field-frame";
import { languages } from "../labels";
import { RichTextInput } from "../rich-text/rich-text-input";
import { type ControlProps, unnamed } from "./control-props";
import { ControlSet } from "./control-set";

/** Text of any length, in one language or with Hindi beside English. */
export function TextControl(props: ControlProps<Text>) {
  const { spec, value, onChange } = props;
  const field = {
    ...props.field,
    hint: spec.hint ?? (spec.kind === "lines" && "One on each line"),
  };
  if (!spec.translated) return <TextInput {...props} field={field} value={value as string} />;

  const texts = { en: "", ...(value as Partial<Translated>) };
  return (
    <ControlSet {...field}>
      <div
        className={`grid grid-cols-1 gap-x-5 gap-y-2 md:grid-cols-2 ${spec.kind === "line" ? "" : "items-start"}`}
      >
        {(["en", "hi"] as const).map((lang) => (
          <TextInput
            key={lang}
            {...props}
            lang={lang}
            field={{
              name: `${field.name}.${lang}`,
              label: (
                <span className="text-caption font-normal text-quiet">
                  <span className="sr-only">{spec.label} in </span>
                  {languages[lang]}
                  {lang === "hi" && !spec.optional && " (optional)"}
                </span>
              ),
            }}
            value={texts[lang]}
            onChange={(text) =>
              onChange({ ...texts, [lang]: text || (lang === "en" ? "" : undefined) })
            }
          />
        ))}
      </div>
    </ControlSet>
  );
}

function TextInput({
  spec,
  field,
  value,
  onChange,
  lang,
}: ControlProps<string> & { lang?: Locale }) {
  const text = value ?? "";
  const typing = {
    ...unnamed,
    lang,
    required: !spec.optional && lang !== "hi",
    value: text,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.target.value),
  };
  const label = lang ? `${spec.label} in ${languages[lang]}` : spec.label;
  // Not `maxLength`, which would cut pasted text short without a word.
  const excess = spec.max && spec.kind !== "richText" ? text.length - spec.max : 0;

  return (
    <FieldFrame {...field}>
      {(control) => (
        <>
          {spec.kind === "richText" ? (
            <RichTextInput {...control} {...{ label, lang, onChange }} html={text} />
          ) : spec.kind === "line" ? (
            <input {...control} {...typing} autoComplete="off" className="input" />
          ) : (
            <textarea
              {...control}
              {...typing}
              rows={4}
              className="input field-sizing-content max-h-[60dvh] min-h-24"
            />
          )}
          {excess > 0 && (
            <p className="text-caption font-semibold text-danger">
              Too long by {excess}. The limit is {spec.max} characters.
            </p>
          )}
        </>
      )}
    </FieldFrame>
  );
}
