export const campaignTags = [
  "utm_source",
  "utm_medium",
  "utm_campaign",
  "utm_term",
  "utm_content",
  "utm_id",
  "gclid",
  "gbraid",
  "wbraid",
  "fbclid",
  "msclkid",
] as const;
export type Campaign = Partial<Record<(typeof campaignTags)[number], string>>;

const mayHoldTag = new RegExp(campaignTags.join("|"), "i");

/** Parts an address into its campaign tags and the rest, which is left exactly as it was. */
export function splitCampaign(address: string): { address: string; campaign: Campaign } {
  const start = address.indexOf("?");
  if (start === -1 || !mayHoldTag.test(address)) return { address, campaign: {} };

  const campaign: Campaign = {};
  const kept: string[] = [];
  for (const pair of address.slice(start + 1).split("&")) {
    const [name, value] = [...new URLSearchParams(pair)][0] ?? [];
    const tag = campaignTags.find((known) => known === name?.toLowerCase());
    if (!tag) kept.push(pair);
    else if (value) campaign[tag] = value.replace(/\p{Cc}/gu, "");
  }
  const query = kept.join("&");
  return { address: address.slice(0, start) + (query && `?${query}`), campaign };
}
