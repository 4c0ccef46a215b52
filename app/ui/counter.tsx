import { useEffect, useRef, useState } from "react";
import { useHasBeenSeen, useMayMove } from "./motion";

const countingMs = 2000;
const figures = new Intl.NumberFormat("en-IN");

/** Counts up when first seen. The final figure holds the space and is what screen readers get. */
export function Counter({ value, suffix = "" }: { value: number; suffix?: string }) {
  const ref = useRef<HTMLSpanElement>(null);
  const isSeen = useHasBeenSeen(ref);
  const mayMove = useMayMove();
  const [progress, setProgress] = useState(1);

  useEffect(() => {
    if (!isSeen || !mayMove) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function count() {
      const elapsed = Math.min(1, (performance.now() - start) / countingMs);
      setProgress(elapsed);
      if (elapsed < 1) frame = requestAnimationFrame(count);
    });
    return () => {
      cancelAnimationFrame(frame);
      setProgress(1);
    };
  }, [isSeen, mayMove]);

  const isCounting = progress < 1;
  const eased = 1 - (1 - progress) ** 3;
  return (
    <span ref={ref} className="relative inline-block whitespace-nowrap tabular-nums">
      <span className={isCounting ? "opacity-0" : undefined}>{figures.format(value) + suffix}</span>
      {isCounting && (
        <span aria-hidden className="absolute inset-0 text-left">
          {figures.format(Math.round(value * eased)) + suffix}
        </span>
      )}
    </span>
  );
}
