// From one colour, every tone that the tokens need, each dark or light enough to be read.

const white = "#ffffff";

/** WCAG's least contrast for body text. */
const readable = 4.5;

const channelsOf = (colour: string) =>
  [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));

function mapChannels(colour: string, change: (channel: number) => number): string {
  const pairs = channelsOf(colour).map((one) => Math.floor(change(one)).toString(16));
  return `#${pairs.map((pair) => pair.padStart(2, "0")).join("")}`;
}

const darker = (colour: string, by: number) => mapChannels(colour, (one) => one * (1 - by));
const lighter = (colour: string, by: number) =>
  mapChannels(colour, (one) => one + (255 - one) * by);

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: string, other: string): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The colour itself if white has this contrast on it, or else the nearest darker shade. */
export function darkEnough(colour: string, contrast = readable): string {
  let shade = colour;
  while (contrastOf(shade, white) < contrast) shade = darker(shade, 0.01);
  return shade;
}

/** The variables that brand.css turns into tokens. */
export function brandTones(colour: string) {
  // Links are read on cream and on the soft tone, where the contrast is less than on white.
  const action = darkEnough(colour, 5.5);
  return {
    "--brand-action": action,
    "--brand-action-hover": darker(action, 0.3),
    "--brand-action-soft": lighter(action, 0.9),
    "--brand-deep": darkEnough(colour, 14),
    "--brand-deep-raised": darkEnough(colour, 9),
    "--brand-on-deep-quiet": lighter(action, 0.78),
  };
}
