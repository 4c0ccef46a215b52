import type { Campaign } from "~/lib/campaign";

export interface Channel {
  /** Of every hundred leads. */
  share: number;
  /** How much likelier than usual its leads are to be lost. */
  coldness: number;
  /** The source that staff give a lead who sent no form. */
  byHand?: string;
  campaign?: Campaign;
  referrer?: string;
  heardFrom?: string;
}

/** The ways by which leads arrive. */
export const channels = {
  search: { share: 20, coldness: 1, referrer: "www.google.com", heardFrom: "Google Search" },
  searchAds: {
    share: 12,
    coldness: 1.1,
    campaign: { utm_source: "google", utm_medium: "cpc" },
    heardFrom: "Advertisement",
  },
  instagram: {
    share: 17,
    coldness: 1.6,
    campaign: { utm_source: "ig", utm_medium: "paid_social" },
    heardFrom: "Social Media",
  },
  facebook: {
    share: 11,
    coldness: 1.9,
    campaign: { utm_source: "fb", utm_medium: "paid_social" },
    heardFrom: "Social Media",
  },
  whatsapp: {
    share: 4,
    coldness: 0.9,
    campaign: { utm_source: "whatsapp", utm_medium: "message" },
  },
  youtube: { share: 5, coldness: 1.2, referrer: "m.youtube.com" },
  linkedin: { share: 2, coldness: 1, referrer: "lnkd.in" },
  friend: { share: 8, coldness: 0.5, heardFrom: "Friend/Referral" },
  direct: { share: 7, coldness: 1 },
  call: { share: 8, coldness: 0.8, byHand: "Phone call" },
  walkIn: { share: 6, coldness: 0.4, byHand: "Walk-in" },
} satisfies Record<string, Channel>;

const seasons = ["new-year-skills", "after-the-boards", "monsoon-batches", "diwali-offer"];

export function campaignOn(day: string, { campaign }: Channel): Campaign {
  const quarter = Math.floor(new Date(day).getUTCMonth() / 3);
  return campaign ? { ...campaign, utm_campaign: seasons[quarter] } : {};
}
