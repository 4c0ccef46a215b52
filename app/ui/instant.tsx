import { type DateStyle, formatInstant } from "~/lib/dates";
import { getLocale } from "~/paraglide/runtime.js";
import { useSiteFacts } from "./site-facts";

/** A moment in the site's zone, wherever the reader is. */
export function Instant({ value, as: style = "date" }: { value: Date; as?: DateStyle }) {
  const { timeZone } = useSiteFacts();
  return (
    // Browsers differ from the server in small spellings, such as Sep and Sept.
    <time dateTime={value.toISOString()} suppressHydrationWarning>
      {formatInstant(value, { style, timeZone, locale: getLocale() })}
    </time>
  );
}
