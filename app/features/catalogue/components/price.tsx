import { formatRupees } from "~/lib/money";
import { m } from "~/paraglide/messages.js";

export interface PriceProps {
  paise: number;
  large?: boolean;
  /** Shows the word "Price", without which a lone ₹0 is a riddle. */
  labelled?: boolean;
}

export function Price({ paise, large, labelled }: PriceProps) {
  return (
    <p>
      <span className={labelled ? "block text-caption text-quiet" : "sr-only"}>{m.price()}: </span>
      <span className={`block font-bold ${large ? "text-heading" : "text-title"}`}>
        {formatRupees(paise)}
      </span>
      {paise > 0 && <span className="block text-caption text-quiet"> {m.including_gst()}</span>}
    </p>
  );
}
