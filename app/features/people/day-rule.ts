import { text } from "~/lib/fields";
import { parseDay } from "~/lib/typed-day";
import { m } from "~/paraglide/messages.js";

/** A date however it was typed, as YYYY-MM-DD. */
export function day(
  required: () => string = m.field_required,
  invalid: (typed: string) => string = () => m.field_date_invalid(),
) {
  return text({ required })
    .refine(parseDay, { error: ({ input }) => invalid(String(input)) })
    .overwrite((typed) => parseDay(typed) ?? typed);
}
