import { localPath } from "~/lib/local-path";
import { parsePhone } from "~/lib/phone";

/** The address that someone means by what they typed, or `undefined` if it is none. */
export function linkAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (text.startsWith("/")) return localPath(text) ? text : undefined;
  if (/^(#|mailto:|tel:)\S+$/.test(text)) return text;
  if (/^[^\s@/:]+@[^\s@/]+\.\w+$/.test(text)) return `mailto:${text}`;
  if (parsePhone(text)) return `tel:${text.replace(/[^+\d]/g, "")}`;

  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  const isAddress =
    /^\w+:\/\/[^\s/:]+\.[^\s/:]+(:\d+)?([/?#]|$)/.test(address) && URL.canParse(address);
  return isAddress ? new URL(address).href : undefined;
}
