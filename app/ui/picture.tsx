import { useState } from "react";
import { pictureSrcSet } from "~/lib/uploads";

interface PictureProps {
  src: string | null;
  /** Shown where there is no picture, or it cannot be loaded. */
  fallback: string;
  /** Leave it out where the text beside the picture says it all. */
  alt?: string;
  /** Must set the shape, by an aspect ratio or a size, so that nothing moves when it loads. */
  className: string;
  eager?: boolean;
}

const sizes = "(min-width: 50rem) 50rem, 100vw";

export function Picture({ src, fallback, alt = "", className, eager }: PictureProps) {
  const [broken, setBroken] = useState<string | null>(null);
  const shown = src && src !== broken ? src : fallback;
  const srcSet = pictureSrcSet(shown);
  return (
    <img
      src={shown}
      srcSet={srcSet}
      // A browser can measure a lazy picture's place before it chooses.
      sizes={srcSet && (eager ? sizes : `auto, ${sizes}`)}
      alt={alt}
      loading={eager ? undefined : "lazy"}
      className={`bg-sunken object-cover ${className}`}
      onError={() => setBroken(src)}
      // It may have failed before React was there to hear of it.
      ref={(image) => {
        if (src && image?.complete && image.currentSrc && image.naturalWidth === 0) setBroken(src);
      }}
    />
  );
}
