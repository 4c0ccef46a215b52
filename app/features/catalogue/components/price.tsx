import { formatRupees } from "~/lib/money";
import { m } from "~/paraglide/messages.js";

export function Price({ paise, large }: { paise: number; large?: boolean }) {
  return (
    <p>
      <span className="sr-only">{m.price()}: </span>
      <span className={`block font-bold ${large ? "text-heading" : "text-title"}`}>
        {formatRupees(paise)}
      </span>
      {paise > 0 && <span className="block text-caption text-quiet"> {m.including_gst()}</span>}
    </p>
  );
}
