/** Directions are rounded, so that multiples of 45° are exact and every JavaScript engine agrees. */
const UNIT = 2 ** 20;
const cosine = (degrees: number) => Math.round(Math.cos(((degrees % 360) * Math.PI) / 180) * UNIT);
const sine = (degrees: number) => cosine(degrees - 90);

/** A slice of the ellipse in a box. Angles run anticlockwise from 3 o'clock, and 45° points at the box's corner. */
export class Wedge {
  private readonly startX: number;
  private readonly startY: number;
  private readonly endX: number;
  private readonly endY: number;
  private readonly isReflex: boolean;

  /** `sweep` is less than a whole turn either way, and not zero. */
  constructor(
    private readonly width: number,
    private readonly height: number,
    start: number,
    sweep: number,
  ) {
    const from = Math.min(start, start + sweep);
    const to = Math.max(start, start + sweep);
    this.startX = cosine(from) * Math.max(width, 1);
    this.startY = sine(from) * Math.max(height, 1);
    this.endX = cosine(to) * Math.max(width, 1);
    this.endY = sine(to) * Math.max(height, 1);
    this.isReflex = to - from > 180;
  }

  /** Takes a point measured from the box's top-left corner. Both edges of the slice belong to it. */
  contains(x: number, y: number): boolean {
    const across = x - this.width / 2;
    const up = this.height / 2 - y;
    const afterStart = this.startX * up >= this.startY * across;
    const beforeEnd = this.endX * up <= this.endY * across;
    return this.isReflex ? afterStart || beforeEnd : afterStart && beforeEnd;
  }
}
