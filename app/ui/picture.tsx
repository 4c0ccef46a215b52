import { useState } from "react";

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

export function Picture({ src, fallback, alt = "", className, eager }: PictureProps) {
  const [broken, setBroken] = useState<string | null>(null);
  return (
    <img
      src={src && src !== broken ? src : fallback}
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
