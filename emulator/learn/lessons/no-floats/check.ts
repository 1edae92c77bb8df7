import { trigonometryUsed } from "../../../suite/typescript/phoneGlobals.ts";
import { centreOf } from "../../checking/pixels.ts";
import { point, scenario } from "../../checking/scenario.ts";

const MOON = 0xffe040;
const RADIUS = 60;
const SECTORS = 12;

export const noFloats = scenario((launch) => {
  const phone = launch("motorola-e398");
  const moons = Array.from(phone.eachFrame(4000), () => centreOf(phone.screenshot(), MOON));
  const used = [...(trigonometryUsed.get(phone.trace) ?? [])].map((name) => `\`Math.${name}\``);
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
    point("The sines come from a table", used.length === 0, {
      yes: "It never called `Math.sin` or `Math.cos`.",
      no: `Your code called ${used.join(" and ")}, which this phone lacks, even if you round the result.`,
    }),
  ];
});
