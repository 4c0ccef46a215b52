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

/** One word for where a lead came from, from the most exact clue that there is. */
export function sourceOf(clues: {
  campaign: Campaign;
  referrer: string | null;
  heardFrom?: string;
}) {
  const { utm_source, gclid, gbraid, wbraid, fbclid, msclkid } = clues.campaign;
  if (utm_source) return utm_source.toLowerCase();
  if (gclid || gbraid || wbraid) return "google";
  if (fbclid) return "facebook";
  if (msclkid) return "bing";
  return clues.referrer?.replace(/^www\./, "") ?? clues.heardFrom ?? "Direct";
}
