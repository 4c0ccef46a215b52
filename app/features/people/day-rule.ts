import { text } from "~/lib/fields";
import { parseDay } from "~/lib/typed-day";
import { m } from "~/paraglide/messages.js";

/** A date however it was typed, as YYYY-MM-DD. */
export function day(required: () => string = m.field_required) {
  return text({ required })
    .refine(parseDay, { error: () => m.field_date_invalid() })
    .overwrite((typed) => parseDay(typed) ?? typed);
}
