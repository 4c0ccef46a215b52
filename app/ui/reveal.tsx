import { type ReactNode, useRef } from "react";
import { useHasBeenSeen } from "./motion";

/** Slides into place once a tenth of it shows. The children of a `staggered` list follow in turn. */
export function Reveal({ className = "", children }: { className?: string; children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  const isSeen = useHasBeenSeen(ref, { threshold: 0.1 });
  return (
    <div ref={ref} className={`scroll-animation ${isSeen ? "animate-in" : ""} ${className}`}>
      {children}
    </div>
  );
}
