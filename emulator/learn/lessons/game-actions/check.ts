import type { Key } from "../../../api/midp/device/keys.ts";
import { CLOCKWISE, centreOf, type Direction, directionOf } from "../../checking/pixels.ts";
import { point, scenario } from "../../checking/scenario.ts";
import type { Trial } from "../../checking/Trial.ts";

const LADYBIRD = 0xe02020;
const DEVICES = ["motorola-e398", "nokia-6230i", "motorola-v600", "siemens-s65", "nokia-e71"];
const MEANINGS: readonly (readonly [Key, Direction | undefined])[] = [
  ...CLOCKWISE.map((arrow) => [arrow, arrow] as const),
  ["2", "up"],
  ["6", "right"],
  ["8", "down"],
  ["4", "left"],
  ["soft1", undefined],
];

function firstFault(phone: Trial): string | undefined {
  for (const [key, meant] of MEANINGS) {
    const from = centreOf(phone.screenshot(), LADYBIRD);
    const pressed = phone.during(() => phone.play(`0:${key}`, 200));
    const to = centreOf(phone.screenshot(), LADYBIRD);
    if (!from || !to) return "There is no red ladybird on the screen. The check finds it by its colour, `0xe02020`.";
    const went = directionOf(to.x - from.x, to.y - from.y);
    if (went === meant) continue;
    const code = pressed.all("enter").find(({ callback }) => callback === "keyPressed")?.args[0];
    const name = key === "soft1" ? "left soft" : key;
    return `The ${name} key sends ${code} here. The ladybird went ${went ?? "nowhere"}, and should go ${meant ?? "nowhere"}.`;
  }
  return undefined;
}

export const gameActions = scenario((launch) =>
  DEVICES.map((device) => {
    const phone = launch(device);
    phone.advance(500);
    const fault = firstFault(phone);
    return point(`It steers on the ${phone.profile.name}`, !fault, {
      yes: "The arrows and 2, 4, 6 and 8 all go the right way.",
      no: fault ?? "",
    });
  }),
);
