import { Body } from "./Body.ts";
import { type Point, type Space, UNIT } from "./Space.ts";

export type SphereKind = "giant" | "moon" | "ember" | "hunter";

interface SphereTraits {
  readonly radius: number;
  readonly speed: number;
  readonly points: number;
  /** What a red missile leaves two of. */
  readonly fragment: SphereKind | null;
}

export const SPHERES: Readonly<Record<SphereKind, SphereTraits>> = {
  giant: { radius: 16 * UNIT, speed: 90, points: 20, fragment: "moon" },
  moon: { radius: 10 * UNIT, speed: 140, points: 50, fragment: "ember" },
  ember: { radius: 6 * UNIT, speed: 200, points: 100, fragment: null },
  hunter: { radius: 7 * UNIT, speed: 60, points: 250, fragment: null },
};

const HUNTER_THRUST = 9;

export class Sphere extends Body {
  constructor(
    space: Space,
    at: Point,
    readonly kind: SphereKind,
  ) {
    super(space, at);
  }

  get radius(): number {
    return SPHERES[this.kind].radius;
  }

  chase(prey: Point): void {
    this.push(this.space.bearing(this, prey), HUNTER_THRUST);
  }
}
