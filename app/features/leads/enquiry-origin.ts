import { type Campaign, splitCampaign } from "~/lib/campaign";
import { localPath } from "~/lib/local-path";

interface Clues {
  page?: string;
  landing?: string;
  referrer?: string;
  /** The request's Referer header: all there is to go on when no script has run. */
  refererHeader: string | null;
}

/** The path of one of our own pages, given as a path or as a whole address. */
export function ownPath(address: string | null | undefined, ownOrigins: string[]) {
  const origin = ownOrigins.find((own) => address?.startsWith(`${own}/`));
  return localPath(origin ? address?.slice(origin.length) : address);
}

/** The page on which someone enquired, and the campaign or site that brought them. */
export function originOfEnquiry(clues: Clues, ownOrigins: string[]) {
  const page = splitCampaign(ownPath(clues.page ?? clues.refererHeader, ownOrigins) ?? "");
  const landing = splitCampaign(ownPath(clues.landing, ownOrigins) ?? "");
  const referrer = clues.referrer && URL.canParse(clues.referrer) ? new URL(clues.referrer) : null;
  return {
    page: page.address || null,
    // Tags are never mixed: those of the later address win whole.
    campaign: Object.keys(page.campaign).length > 0 ? page.campaign : landing.campaign,
    referrer: (referrer && !ownOrigins.includes(referrer.origin) && referrer.hostname) || null,
  };
}

/** A tag, a host and a form's answer often mean the same place, and should be one bar in a chart. */
const knownSources = {
  Google: /^google( search|\.[a-z.]+)?$/,
  Facebook: /^(fb|facebook|(\w+\.)?facebook\.com)$/,
  Instagram: /^(ig|instagram|(\w+\.)?instagram\.com)$/,
  YouTube: /^(youtube|(m\.)?youtube\.com)$/,
  LinkedIn: /^(linkedin(\.com)?|lnkd\.in)$/,
  Bing: /^bing(\.com)?$/,
  WhatsApp: /^whatsapp$/,
};

/** What staff are offered when they name a source themselves. */
export const usualSources = [
  "Phone call",
  "Walk-in",
  ...Object.keys(knownSources),
  "Social Media",
  "Friend/Referral",
  "Advertisement",
  "Direct",
  "Other",
];

/** The one spelling of a source, however it was typed. */
export function sourceName(typed: string): string {
  const plain = typed
    .toLowerCase()
    .replace(/^www\./, "")
    .slice(0, 100)
    .toWellFormed();
  const known = Object.entries(knownSources).find(([, pattern]) => pattern.test(plain))?.[0];
  return known ?? usualSources.find((source) => source.toLowerCase() === plain) ?? plain;
}

/** Where a lead came from, by the most exact clue that there is. */
export function sourceOf(clues: {
  campaign: Campaign;
  referrer?: string | null;
  heardFrom?: string | null;
}) {
  const { utm_source, gclid, gbraid, wbraid, fbclid, msclkid } = clues.campaign;
  if (utm_source) return sourceName(utm_source);
  if (gclid || gbraid || wbraid) return "Google";
  if (fbclid) return "Facebook";
  if (msclkid) return "Bing";
  return sourceName(clues.referrer ?? clues.heardFrom ?? "Direct");
}
