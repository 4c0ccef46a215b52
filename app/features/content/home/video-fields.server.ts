import { localPath } from "~/lib/local-path";
import { locales } from "~/lib/locale";
import { youtubePlayerUrl } from "~/lib/youtube";
import { link, optional, withRule } from "~/platform/editing/field-kinds";
import type { Video } from "~/ui/video-player";

/** Browsers are told to fetch media from this site alone, so no other address could play. */
function mediaLink(label: string, canPlay: (address: string) => unknown, advice: string) {
  return optional(withRule(link(label), canPlay, advice));
}

const captionsLink = (label: string) =>
  mediaLink(label, localPath, "Give the address of a .vtt file on this site");

export const videoFields = {
  video: mediaLink(
    "Video",
    (address) => localPath(address) || youtubePlayerUrl(address),
    "Give the address of a YouTube video, or of a video file on this site",
  ),
  englishCaptions: captionsLink("English captions"),
  hindiCaptions: captionsLink("Hindi captions"),
};

export function toVideo(
  fields: Partial<Record<keyof typeof videoFields, string>>,
): Video | undefined {
  const href = fields.video;
  if (!href) return undefined;
  const playerUrl = youtubePlayerUrl(href);
  if (playerUrl) return { href, playerUrl };
  const files = { en: fields.englishCaptions, hi: fields.hindiCaptions };
  const captions = locales.flatMap((language) => {
    const src = files[language];
    return src ? [{ language, src }] : [];
  });
  return { href, captions };
}
