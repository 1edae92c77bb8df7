import { Int, type Random } from "candybar/midp";
import { randomBelow } from "../../common/randomBelow.ts";
import { type Point, type Space, UNIT, wrap } from "./Space.ts";
import { SPHERES, Sphere, type SphereKind } from "./Sphere.ts";

export const WAVES: readonly { readonly giants: number; readonly hunters: number }[] = [
  { giants: 2, hunters: 0 },
  { giants: 3, hunters: 0 },
  { giants: 3, hunters: 1 },
  { giants: 4, hunters: 1 },
  { giants: 4, hunters: 2 },
  { giants: 5, hunters: 2 },
  { giants: 5, hunters: 3 },
  { giants: 6, hunters: 4 },
];

/** A field lower than this gets a third fewer giants, or there would be no room to fly. */
const CRAMPED_HEIGHT = 120 * UNIT;

/** A sphere on a random course, a tenth faster with each wave. */
export function drifting(space: Space, at: Point, kind: SphereKind, wave: number, random: Random): Sphere {
  const sphere = new Sphere(space, at, kind);
  sphere.launch(randomBelow(random, 360), Int.div(SPHERES[kind].speed * (9 + wave), 10));
  return sphere;
}

/** The spheres of a wave, each half the field away from the ship. */
export function spawnWave(space: Space, ship: Point, wave: number, random: Random): Sphere[] {
  const { width, height } = space;
  const { giants, hunters } = WAVES[wave - 1];
  const giantCount = height < CRAMPED_HEIGHT ? giants - Int.div(giants, 3) : giants;
  return Array.from({ length: giantCount + hunters }, (_, index) => {
    const at =
      index % 2 === 0 || height < CRAMPED_HEIGHT
        ? { x: wrap(ship.x + (width >> 1), width), y: randomBelow(random, height) }
        : { x: randomBelow(random, width), y: wrap(ship.y + (height >> 1), height) };
    return drifting(space, at, index < giantCount ? "giant" : "hunter", wave, random);
  });
}
