import { type RefObject, useEffect, useState } from "react";
import { useMediaQuery } from "./use-media-query";

/** False in the server's HTML, and for visitors who have asked for less motion. */
export const useMayMove = () => useMediaQuery("(prefers-reduced-motion: no-preference)");

/** Turns true, for good, when the element first comes into view. */
export function useHasBeenSeen(
  ref: RefObject<Element | null>,
  { rootMargin, threshold }: IntersectionObserverInit = {},
): boolean {
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    if (isSeen || !ref.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
      { rootMargin, threshold },
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref, isSeen, rootMargin, threshold]);
  return isSeen;
}
