/** The colours of generated covers and of category labels. */
export const tints = {
  indigo: { ground: "#E3E9FA", line: "#B4C2EE", ink: "#22357F" },
  marigold: { ground: "#FDEBC8", line: "#F3CB80", ink: "#7A4A00" },
  rose: { ground: "#FAE1DC", line: "#EDB3A8", ink: "#9C2F1F" },
  green: { ground: "#DCF0E6", line: "#A6D5BD", ink: "#17603F" },
  plum: { ground: "#EEE3F5", line: "#D0B6E2", ink: "#5E2C82" },
  night: { ground: "#22357F", line: "#4C63C4", ink: "#F4AE2B" },
} as const;
export type Tint = keyof typeof tints;
export const tintNames = Object.keys(tints) as Tint[];

/** Seeds repeat after this many, which bounds the number of pictures there are to draw. */
export const coverSeeds = 64;

/** An icon is named by its set: `simple-icons:react`, `lucide:scale`. */
export const iconPattern = /^(simple-icons|lucide):([a-z0-9-]{1,60})$/;

/** The address of a generated cover. Swap `.svg` for `.png` to get it as a share picture. */
export function coverUrl({ tint, seed, icon }: { tint: Tint; seed: number; icon?: string }) {
  return `/covers/${tint}/${seed % coverSeeds}/${icon?.replace(":", ".") ?? "plain"}.svg`;
}
