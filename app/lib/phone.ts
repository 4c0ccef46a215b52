/** Digits typed on a Hindi keypad, as ASCII. */
export function toAsciiDigits(text: string): string {
  return text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));
}

/** The ten digits of an Indian number however it was typed, or `undefined` if it is not one. */
export function parsePhone(typed: string): string | undefined {
  // \p{Cf} covers the invisible direction marks that come along from a phone's contact list.
  const bare = toAsciiDigits(typed).replace(/[\s\p{Pd}\p{Cf}().]/gu, "");
  return /^(?:\+91|0091|91)?0?(\d{10})$/.exec(bare)?.[1];
}

export function formatPhone(phone: string): string {
  return phone.replace(/^(\d{5})(\d{5})$/, "+91 $1 $2");
}

/** Takes ten digits or a toll-free number, which is dialled without a country code. */
export function phoneLink(phone: string): string {
  return `tel:${phone.length === 10 ? `+91${phone}` : phone.replace(/\D/g, "")}`;
}

export function whatsappLink(phone: string, message?: string): string {
  return `https://wa.me/91${phone}${message ? `?text=${encodeURIComponent(message)}` : ""}`;
}
