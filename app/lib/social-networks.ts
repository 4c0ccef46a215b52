export const socialNetworkNames = {
  facebook: "Facebook",
  instagram: "Instagram",
  twitter: "Twitter",
  linkedin: "LinkedIn",
  dribbble: "Dribbble",
  pinterest: "Pinterest",
  youtube: "YouTube",
  whatsapp: "WhatsApp",
} as const;
export type SocialNetwork = keyof typeof socialNetworkNames;
export const socialNetworks = Object.keys(socialNetworkNames) as SocialNetwork[];
