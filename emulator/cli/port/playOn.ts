import type { TimedInput } from "../../handset/session/Input.ts";
import { Session } from "../../handset/session/Session.ts";
import type { Lab } from "../../lab/Lab.ts";
import type { DeviceReport } from "../../lab/Report.ts";
import type { Surface } from "../../raster/Surface.ts";

const PICTURES = 6;
const PROGRESS_STEPS = 4 * PICTURES;

type Played = Omit<DeviceReport, "profile" | "findings">;

/** Plays a script to its end, and takes pictures on the way. */
export function playOn(lab: Lab, script: TimedInput[], ms: number, onProgress: (share: number) => void): Played[] {
  const pictures = lab.handsets.map((): DeviceReport["pictures"][number][] => []);
  // A tour takes its call in the thick of play, and shows a pause menu or the call itself afterwards.
  const lastCall = script.findLast(({ input }) => input.type === "call");
  let covers: Surface[] | undefined;
  const session = new Session(lab, script);
  for (let step = 1; step <= PROGRESS_STEPS; step++) {
    const time = Math.round((ms * step) / PROGRESS_STEPS);
    if (lastCall && !covers && lastCall.time <= time) {
      session.approach(lastCall.time);
      covers = lab.handsets.map((handset) => handset.lcd());
    }
    session.advanceTo(time);
    if (step === PROGRESS_STEPS) lab.finish();
    if (step % (PROGRESS_STEPS / PICTURES) === 0) {
      for (const [index, handset] of lab.handsets.entries()) pictures[index].push({ time, picture: handset.lcd() });
    }
    onProgress(step / PROGRESS_STEPS);
  }
  return lab.handsets.map(({ profile }, index) => ({
    endedAt: lab.ends.get(profile),
    cover: covers?.[index] ?? lab.handsets[index].lcd(),
    pictures: pictures[index],
  }));
}
