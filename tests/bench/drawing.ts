import { report } from "./report.ts";
import { geometricMean, timeInTurns, timeTypical } from "./timing.ts";
import { hasJdk, timeHere, timeOnJava } from "./work.ts";

const CALLS = [
  ...["fillRect", "drawImage opaque", "drawImage keyed", "drawRegion"],
  ...["drawRGB", "drawString", "drawLine", "fillTriangle"],
];
const CALLS_PER_ROUND = 20_000;
const SCREENS_PER_ROUND = 2000;
const SCREEN_PIXELS = 176 * 220;
/** It blends every level of alpha, as Java2D does. */
const DEVICE = { device: "nokia-6300" };

export function reportDrawing() {
  const here = () => CALLS.map((call) => timeHere(call, CALLS_PER_ROUND, DEVICE));
  const onJava = () => timeOnJava(Object.fromEntries(CALLS.map((call) => [call, CALLS_PER_ROUND])));
  const [ours, java2d] = hasJdk() ? timeInTurns(here, onJava) : [here()];
  const leads = java2d && ours.map(({ ms }, at) => java2d[at].ms / ms);
  for (const [at, call] of CALLS.entries()) {
    const comparison = leads ? `${leads[at].toFixed(2)}× Java2D's speed` : "no JDK to compare with";
    report(call, `${(CALLS_PER_ROUND / ours[at].ms / 1000).toFixed(2)} million a second: ${comparison}`);
  }
  if (leads) report("drawing, geometric mean", `${geometricMean(leads).toFixed(2)}× Java2D's speed`);
}

export function reportFullScreen() {
  const [screen, backdrop] = [new Int32Array(SCREEN_PIXELS), new Int32Array(SCREEN_PIXELS).fill(-1)];
  for (const [work, peer, call] of [
    ["fill screen", "fill", () => screen.fill(0xff336699 | 0)],
    ["draw screen", "set", () => screen.set(backdrop)],
  ]) {
    const round = () => {
      for (let count = 0; count < SCREENS_PER_ROUND; count++) call();
    };
    const [[ours], [bare]] = timeInTurns(
      () => [timeHere(work, SCREENS_PER_ROUND)],
      () => [{ ms: timeTypical(round) }],
    );
    report(work, `${(ours.ms / bare.ms).toFixed(2)}× the time of TypedArray.${peer}`);
  }
}
