import { type ReactNode, useState } from "react";
import { isPlainClick } from "./dialog-link";

interface ClickToLoadFrameProps {
  title: string;
  src: string;
  /** The same thing on its own site, for before scripts load. */
  href: string;
  poster: string;
  /** The button's content. */
  children: ReactNode;
  className: string;
}

/** Another site's map or player. That site hears nothing of the visitor until they click. */
export function ClickToLoadFrame({
  title,
  src,
  href,
  poster,
  children,
  className,
}: ClickToLoadFrameProps) {
  const [isLoaded, setLoaded] = useState(false);
  return (
    <div
      className={`relative grid place-items-center overflow-hidden rounded-card border ${className}`}
    >
      {isLoaded ? (
        <iframe
          ref={(frame) => frame?.focus()}
          title={title}
          src={src}
          allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
          referrerPolicy="strict-origin-when-cross-origin"
          className="absolute size-full"
        />
      ) : (
        <>
          <img src={poster} alt="" loading="lazy" className="absolute size-full object-cover" />
          <a
            href={href}
            rel="noreferrer"
            className="button relative mx-4"
            onClick={(event) => {
              if (!isPlainClick(event)) return;
              event.preventDefault();
              setLoaded(true);
            }}
          >
            {children}
          </a>
        </>
      )}
    </div>
  );
}
