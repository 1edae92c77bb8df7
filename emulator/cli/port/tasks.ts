import type { TimedInput } from "../../handset/session/Input.ts";
import { Session } from "../../handset/session/Session.ts";
import { isAboutCall } from "../../lab/checks/calls/Calls.ts";
import { Scout, type Trial } from "../../lab/explore/Scout.ts";
import { Lab, type Study } from "../../lab/Lab.ts";
import { pictureOf } from "../../lab/pictures.ts";
import { Run, type RunOptions, SAMPLE_MS } from "../../lab/Run.ts";
import type { Pool, Progress } from "../Pool.ts";
import type { Game } from "./openGame.ts";
import { playOn } from "./playOn.ts";

export interface Playing {
  readonly script: TimedInput[];
  readonly ms: number;
  readonly isBlind: boolean;
}

export type PortPool = Pool<ReturnType<typeof tasksFor>>;

/** The parts of a port that any process can do. Each gives the same result wherever it runs, and whatever ran before. */
export function tasksFor({ suiteFor, profiles }: Game, options: RunOptions) {
  const scout = new Scout(suiteFor, profiles, options);
  const phone = (device: string) => profiles.filter(({ id }) => id === device);
  return {
    trial: (trial: Trial) => scout.try(trial),

    allPhones({ script, ms, isBlind, studies }: Playing & { studies: Study[] }, onProgress: Progress) {
      const lab = new Lab(suiteFor, profiles, options, studies);
      if (isBlind && studies.includes("screens")) lab.warnOfBlindRoute();
      const runs = playOn(lab, script, ms, onProgress);
      return { runs, findings: lab.findings, reach: lab.reach, blindSpots: lab.blindSpots };
    },

    onePhone({ script, ms, device }: Playing & { device: string }) {
      const lab = new Lab(suiteFor, phone(device), options, ["play"]);
      const session = new Session(lab, script);
      const hasCall = script.some(({ input }) => input.type === "call");
      const last = script.findLast(isAboutCall);
      if (hasCall && last?.input.type === "hangup") session.advanceTo(Math.min(ms, last.time + SAMPLE_MS));
      if (lab.time === 0 || lab.findings.some(({ picture }) => !picture)) session.advanceTo(ms);
      lab.finish();
      return lab.findings;
    },

    picture({ script, device, time }: Pick<Playing, "script"> & { device: string; time: number }) {
      const [profile] = phone(device);
      // What is found within a sample has its picture taken at the end of it.
      const moment = Math.ceil(time / SAMPLE_MS) * SAMPLE_MS;
      return pictureOf(new Run(profile, suiteFor(profile), options, script).advanceTo(moment).handset);
    },
  };
}
