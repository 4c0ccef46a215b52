import { type RefObject, useEffect, useState, useSyncExternalStore } from "react";

const wishForStillness = () => matchMedia("(prefers-reduced-motion: reduce)");

function watchWish(onChange: () => void) {
  const wish = wishForStillness();
  wish.addEventListener("change", onChange);
  return () => wish.removeEventListener("change", onChange);
}

/** False in the server's HTML, and for visitors who have asked for less motion. */
export function useMayMove(): boolean {
  return useSyncExternalStore(
    watchWish,
    () => !wishForStillness().matches,
    () => false,
  );
}

/** Turns true, for good, when the element first comes into view. */
export function useHasBeenSeen(
  ref: RefObject<Element | null>,
  { rootMargin, threshold }: IntersectionObserverInit = {},
): boolean {
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    if (isSeen || !ref.current) return;
    const observer = new IntersectionObserver(
      (entries) => setSeen(entries.some((entry) => entry.isIntersecting)),
      { rootMargin, threshold },
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref, isSeen, rootMargin, threshold]);
  return isSeen;
}
