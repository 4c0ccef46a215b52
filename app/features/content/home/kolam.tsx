import { useId } from "react";
import { kolamPath } from "~/lib/kolam";

const [columns, rows, tile] = [10, 8, 40];
const path = kolamPath({ seed: 7, columns, rows, tile });

/** Fills a deep panel. Drawn in the page, so the first screen waits for no picture. */
export function Kolam() {
  const dots = useId();
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${columns * tile} ${rows * tile}`}
      preserveAspectRatio="xMidYMid slice"
      className="absolute size-full"
    >
      <pattern id={dots} x={-20} y={-20} width={tile} height={tile} patternUnits="userSpaceOnUse">
        <circle cx={20} cy={20} r={2.4} className="fill-accent" />
      </pattern>
      <path d={path} fill="none" strokeWidth={2} className="stroke-on-deep-quiet/30" />
      <rect width="100%" height="100%" fill={`url(#${dots})`} />
    </svg>
  );
}
