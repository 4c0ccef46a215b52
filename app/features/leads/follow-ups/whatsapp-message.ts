import type { Locale } from "~/lib/locale";

interface Parts {
  /** Absent for a lead that is still only a number. */
  name?: string;
  sender: string;
  company: string;
  about: string | null;
  /** When their demo class is, already in their language. */
  demo?: string;
}

// The Hindi is worded so that it suits a sender of any gender.
const drafts: Record<Locale, (parts: Parts) => string[]> = {
  en: ({ name, sender, company, about, demo }) => [
    `Hello${name ? ` ${name}` : ""}, this is ${sender} from ${company}.`,
    demo
      ? `Your demo class is on ${demo}. Will you be able to come?`
      : `Thank you for your interest${about ? ` in ${about}` : ""}. When is a good time to talk?`,
  ],
  hi: ({ name, sender, company, about, demo }) => [
    `नमस्ते${name ? ` ${name} जी` : ""}, मैं ${company} से ${sender} हूँ।`,
    demo
      ? `आपकी डेमो क्लास का समय ${demo} है। क्या आप आ पाएँगे?`
      : `${about ? `${about} में ` : ""}रुचि दिखाने के लिए धन्यवाद। आपसे किस समय बात हो सकती है?`,
  ],
};

/** A first draft in the lead's language, which the counsellor can change before sending. */
export function whatsappMessage(locale: Locale, parts: Parts): string {
  return drafts[locale](parts).join(" ");
}
