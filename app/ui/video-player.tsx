import type { Locale } from "~/lib/locale";
import { m } from "~/paraglide/messages.js";
import { getLocale } from "~/paraglide/runtime.js";

export type Video =
  | { href: string; playerUrl: string }
  | { href: string; captions: { language: Locale; src: string }[] };

const languageNames = { en: m.language_en, hi: m.language_hi };
const takeFocus = (player: HTMLElement | null) => player?.focus({ preventScroll: true });

interface VideoPlayerProps {
  video: Video;
  title: string;
  className: string;
  /** For a player that replaces the button which had the focus. */
  takesFocus?: boolean;
}

/** Fetches and plays at once, so render it only after the visitor has asked. */
export function VideoPlayer({ video, title, className, takesFocus }: VideoPlayerProps) {
  const ref = takesFocus ? takeFocus : undefined;
  if ("playerUrl" in video) {
    return (
      <iframe
        ref={ref}
        title={title}
        src={video.playerUrl}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        // YouTube refuses to play for a page that does not name its site.
        referrerPolicy="strict-origin-when-cross-origin"
        className={className}
      />
    );
  }
  return (
    // biome-ignore lint/a11y/useMediaCaption: the tracks come from a list
    <video
      ref={ref}
      aria-label={title}
      src={video.href}
      controls
      autoPlay
      playsInline
      className={`bg-deep ${className}`}
    >
      {video.captions.map(({ language, src }) => (
        <track
          key={language}
          kind="captions"
          src={src}
          srcLang={language}
          label={languageNames[language]()}
          default={language === getLocale()}
        />
      ))}
    </video>
  );
}
