// What the server tells the browser about an editable thing: its fields, and the JSON they hold.
import type { Translated } from "./locale";

/** A string, or `{ en, hi }` for a field that is `translated`. */
export type Text = string | Translated;

/** A file that was shipped with the product has no key. */
export interface UploadedFile {
  name: string;
  key?: string;
}

/** The value of each kind. An empty field is absent, null, "", [] or `{ en: "" }`. */
export interface ValueOfKind {
  line: Text;
  paragraph: Text;
  /** One entry a line. */
  lines: Text;
  /** HTML, which the server sanitises. */
  richText: Text;
  tags: string[];
  /** Sent as a number and taken back as typed, so that the server can say what is wrong. */
  number: number | string;
  /** Rupees, not paise; otherwise like `number`. */
  rupees: number | string;
  tick: boolean;
  /** YYYY-MM-DD. */
  day: string;
  /** ISO 8601 with a zone. It is shown and typed in the site's zone. */
  instant: string;
  link: string;
  email: string;
  phone: string;
  /** #RRGGBB. */
  colour: string;
  /** An option's value. */
  choice: string;
  /** Options' values, in the order in which they were chosen. */
  choices: string[];
  /** Its address on this site. */
  picture: string;
  file: UploadedFile;
  /** As `iconPattern` has it: `lucide:scale`. */
  icon: string;
  /** An entry that came with an `id` keeps it, so that what refers to it stays attached. */
  group: FormValue[];
}

export type FieldKind = keyof ValueOfKind;

/** A whole form, by field name. Errors name its parts with dots: `sections.0.title.hi`. */
export type FormValue = Record<string, unknown>;

export interface Option {
  value: string;
  label: string;
}

export interface FieldSpec {
  name: string;
  kind: FieldKind;
  label: string;
  hint?: string;
  optional?: boolean;
  /** Starts a titled part of the form, which runs to the next field that has one. */
  section?: string;
  /** English with Hindi beside it. The Hindi is always optional. */
  translated?: boolean;
  /** For `choice` and `choices`. */
  options?: Option[];
  /** For `group`: the fields of an entry, of which the first names it. */
  fields?: FieldSpec[];
  /** For `group`: what one entry is called, as in "Add a lesson". */
  noun?: string;
  /** The most characters of a text, or the most entries of a list. */
  max?: number;
}
