import { CLOCKWISE, centreOf, type Direction, directionOf } from "../../checking/pixels.ts";
import { point, scenario } from "../../checking/scenario.ts";
import type { Trial } from "../../checking/Trial.ts";

const [BEE, FLOWER] = [0xffd040, 0xff60c0];
/** The farthest apart that the middles of the two can be while they touch, in pixels. */
const REACH = 20;

const find = (phone: Trial, color: number) => centreOf(phone.screenshot(), color);

function wayFlown(phone: Trial, ms: number): Direction | undefined {
  const from = find(phone, BEE);
  phone.advance(ms);
  const to = find(phone, BEE);
  return from && to && directionOf(to.x - from.x, to.y - from.y);
}

function faultInFlight(phone: Trial): string | undefined {
  if (!find(phone, BEE)) return "There is no bee on the screen. Paint it, then call `flushGraphics`.";
  for (const arrow of CLOCKWISE) {
    phone.keyDown(arrow);
    phone.advance(100);
    const went = wayFlown(phone, 150);
    phone.keyUp(arrow);
    phone.advance(100);
    if (went !== arrow)
      return `With ${arrow} held, the bee went ${went ?? "nowhere"}. Ask \`getKeyStates\` on every step.`;
    if (wayFlown(phone, 150)) return `The bee flew on after ${arrow} was let go. Move it only while the key is held.`;
  }
  return undefined;
}

function faultInPicking(phone: Trial): string | undefined {
  const flower = find(phone, FLOWER);
  if (!flower) return "The flower was gone before the bee had moved. Hide it only when the two collide.";
  phone.keyDown("right");
  for (const _ of phone.eachFrame(6000)) {
    const bee = find(phone, BEE);
    if (bee && bee.x > flower.x + REACH) break;
    if (find(phone, FLOWER)) continue;
    const isNear = !bee || flower.x - bee.x <= REACH;
    return isNear ? undefined : "The flower went before the bee reached it. Hide it only when the two collide.";
  }
  return "The bee flew right, and the flower stayed. Ask `collidesWith` after each move.";
}

export const sprites = scenario((launch) => {
  const judge = (name: string, yes: string, findFault: (phone: Trial) => string | undefined) => {
    const phone = launch("motorola-e398");
    phone.advance(300);
    const fault = findFault(phone);
    return point(name, !fault, { yes, no: fault ?? "" });
  };
  const flies = judge("The bee flies while an arrow is held", "It went all four ways, and stopped.", faultInFlight);
  if (!flies.passed) return [flies];
  return [flies, judge("The flower goes when the bee touches it", "It stayed until the two met.", faultInPicking)];
});
