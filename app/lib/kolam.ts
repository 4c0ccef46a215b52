import { seededRandom } from "./seeded-random";

/**
 * SVG path data for the lines of a kolam: square tiles, each with two quarter circles in one of
 * two turns. The dots belong at the tiles' corners.
 */
export function kolamPath(options: { seed: number; columns: number; rows: number; tile: number }) {
  const { seed, columns, rows, tile } = options;
  const random = seededRandom(seed);
  const half = tile / 2;
  const arc = (sweep: 0 | 1, x: number, y: number) => `a${half} ${half} 0 0 ${sweep} ${x} ${y}`;

  let path = "";
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const sweep = random() < 0.5 ? 1 : 0;
      const across = sweep ? -half : half;
      const x = column * tile + half;
      path += `M${x} ${row * tile}${arc(sweep, across, half)}`;
      path += `M${x} ${(row + 1) * tile}${arc(sweep, -across, -half)}`;
    }
  }
  return path;
}
