import { type Tint, tints } from "~/lib/covers";
import { kolamPath } from "~/lib/kolam";

const [columns, rows, tile] = [16, 10, 40];
const [width, height] = [columns * tile, rows * tile];

/** A kolam in a category's colours, with the subject's icon in a disc at its centre. */
export function drawCover(cover: { tint: Tint; seed: number; iconShapes?: string }): string {
  const { ground, line, ink } = tints[cover.tint];
  const isDark = cover.tint === "night";
  const [x, y] = [width / 2, height / 2];
  const emblem = cover.iconShapes
    ? `<circle cx="${x}" cy="${y}" r="72" fill="${ink}"/>
       <g color="${isDark ? ground : "#fff"}" transform="translate(${x - 36} ${y - 36}) scale(3)">${cover.iconShapes}</g>`
    : "";
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
    <pattern id="dots" x="${-tile / 2}" y="${-tile / 2}" width="${tile}" height="${tile}" patternUnits="userSpaceOnUse">
      <circle cx="${tile / 2}" cy="${tile / 2}" r="2.8" fill="${isDark ? ink : line}"/>
    </pattern>
    <rect width="100%" height="100%" fill="${ground}"/>
    <path d="${kolamPath({ seed: cover.seed, columns, rows, tile })}" fill="none" stroke="${line}" stroke-width="2.4"/>
    <rect width="100%" height="100%" fill="url(#dots)"/>${emblem}
  </svg>`;
}

/** Chat and social sites show no SVG, and crop pictures to this size. */
export async function toSharePicture(svg: string): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  return sharp(Buffer.from(svg)).resize(1200, 630).png({ palette: true, effort: 1 }).toBuffer();
}
