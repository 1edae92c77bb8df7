export type Direction = "up" | "right" | "down" | "left";

/** The share of the pad's radius that its centre key takes. A thumb in there does not steer. */
export const CENTRE = 0.27;

/** Each straight direction gets 56° and each diagonal 34°, so that a menu is not steered two ways at once. */
const DIAGONAL_SLOPE = Math.tan((28 * Math.PI) / 180);

/** What a thumb holds on each axis. `x` and `y` are in radii from the pad's centre, rightwards and downwards. */
export function directionsAt(x: number, y: number): { horizontal?: Direction; vertical?: Direction } {
  if (Math.hypot(x, y) <= CENTRE) return {};
  const leans = (along: number, across: number) => Math.abs(along) > Math.abs(across) * DIAGONAL_SLOPE;
  return {
    horizontal: leans(x, y) ? (x < 0 ? "left" : "right") : undefined,
    vertical: leans(y, x) ? (y < 0 ? "up" : "down") : undefined,
  };
}
