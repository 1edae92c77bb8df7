import type { Handset, HandsetOptions } from "../../handset/Handset.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { Input } from "../../handset/session/Input.ts";
import { bidFarewell } from "./farewell.ts";
import type { LiveRun } from "./LiveRun.ts";
import { RealTimePacer } from "./RealTimePacer.ts";

/** For a phone that a person plays: the real date, and a seed of its own. */
export function liveOptions(device: Profile, strict: boolean): HandsetOptions {
  const seed = crypto.getRandomValues(new Int32Array(1))[0];
  const utcOffset = -new Date().getTimezoneOffset();
  return { device, seed, utcOffset, strict, epoch: Date.now() };
}

/** Plays a launched phone in real time, with no save states. */
export function pacedRun(
  handset: Handset,
  onStep: () => void,
  send = (handset: Handset, input: Input) => handset.send(input),
): LiveRun {
  const pacer = new RealTimePacer(handset, onStep);
  return {
    handset,
    start: () => pacer.step(),
    send: (input) => pacer.step(() => send(handset, input)),
    fastForward: (isOn) => pacer.fastForward(isOn),
    async end() {
      pacer.stop();
      bidFarewell(handset);
    },
  };
}
