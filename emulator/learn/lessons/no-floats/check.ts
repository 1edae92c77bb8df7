import { lineOf } from "../../../suite/typescript/lineOf.ts";
import { centreOf } from "../../checking/pixels.ts";
import { point, scenario } from "../../checking/scenario.ts";

const MOON = 0xffe040;
const RADIUS = 60;
const SECTORS = 12;

/** The phone's own `fillArc` takes cosines too. */
function isCalledByMidlet(stack = ""): boolean {
  const [, caller = ""] = stack.split("\n").filter((line) => /:\d+:\d+/.test(line));
  return lineOf({ stack: caller }) !== undefined;
}

/** Rounding hides a float from the phone, so this listens at the source while `action` runs. */
function withTrigonometryNoted<Result>(used: Set<string>, action: () => Result): Result {
  const originals = { sin: Math.sin, cos: Math.cos };
  for (const name of ["sin", "cos"] as const) {
    Math[name] = (angle) => {
      if (isCalledByMidlet(new Error().stack)) used.add(`\`Math.${name}\``);
      return originals[name](angle);
    };
  }
  try {
    return action();
  } finally {
    Object.assign(Math, originals);
  }
}

export const noFloats = scenario((launch) => {
  const used = new Set<string>();
  const { phone, moons } = withTrigonometryNoted(used, () => {
    const phone = launch("motorola-e398");
    return { phone, moons: Array.from(phone.eachFrame(4000), () => centreOf(phone.screenshot(), MOON)) };
  });
  const { width, height } = phone.canvas;
  const offsets = moons.flatMap((moon) => (moon ? [{ x: moon.x - width / 2, y: moon.y - height / 2 }] : []));
  const stray = offsets.map(({ x, y }) => Math.hypot(x, y)).find((distance) => Math.abs(distance - RADIUS) > 4);
  const sectors = new Set(offsets.map(({ x, y }) => Math.floor((Math.atan2(y, x) / (2 * Math.PI)) * SECTORS)));
  const [fraction] = phone.whole.all("fraction");

  return [
    point("The moon goes round its circle", stray === undefined && sectors.size >= SECTORS, {
      yes: `It stays ${RADIUS} pixels from the middle, all the way round.`,
      no:
        stray === undefined
          ? "The yellow moon did not go all the way round the screen. If it flew off, remember that `sine` is 1024 times too large."
          : `The moon was ${Math.round(stray)} pixels from the middle, not ${RADIUS}. Multiply before you shift, and use the sine of 90° more for \`dx\`.`,
    }),
    point("The phone is given only whole numbers", !fraction, {
      yes: "No fraction reached it.",
      no: `\`${fraction?.member}\` was given ${fraction?.value}.<ts> In TypeScript \`/\` leaves a fraction, and \`>> 10\` does not.</ts>`,
    }),
    point("The sines come from a table", used.size === 0, {
      yes: "It never called `Math.sin` or `Math.cos`.",
      no: `Your code called ${[...used].join(" and ")}, which this phone lacks, even if you round the result.`,
    }),
  ];
});
