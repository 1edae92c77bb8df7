import { isDeepStrictEqual } from "node:util";
import type { Suite } from "../api/midp/Suite.ts";
import type { Handset } from "../handset/Handset.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import { MAX_DURATION_MS, type PhoneRecording, parseRecording, type Recording } from "../handset/session/Recording.ts";
import type { RewindableSession } from "../handset/session/RewindableSession.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { builtInCalled, builtInName } from "./builtIns.ts";
import { readText, writeOutput } from "./files.ts";
import { readDevice, readSeed } from "./options.ts";
import { allProfiles } from "./profiles.ts";

/** The options of `run` that a recording has already decided. */
interface Decided {
  readonly device?: string;
  readonly seed?: string;
  readonly strict?: boolean;
  readonly keys?: string;
  readonly storage?: string;
}

/** A recording that is to be played, and the checks that it is played as it was made. */
export class Replay {
  readonly recording: Recording;

  constructor(
    readonly file: string,
    { device, seed, strict, keys, storage }: Decided,
  ) {
    const recording = parseRecording(readText(file), file);
    this.recording = recording;
    const refuse = (option: string, reason: string) => new BadInput(`--${option} contradicts ${file}, which ${reason}`);
    if (keys !== undefined) throw refuse("keys", "has its own inputs");
    if (storage !== undefined) throw refuse("storage", "has its own saved records");
    if (strict && !recording.strict) throw refuse("strict", "was recorded without it");
    if (seed !== undefined && readSeed(seed) !== recording.seed) throw refuse("seed", `has the seed ${recording.seed}`);
    if (device !== undefined && !isSameHandset(device, recording.device)) {
      throw refuse("device", `has its own profile of the ${recording.device.name}`);
    }
  }

  /** Only ever a built-in suite: a recording must not choose which file is run. */
  builtIn(): string {
    const { id = "", name, vendor } = this.recording.suite;
    const builtIn = builtInName(id) ?? builtInCalled(name, vendor);
    if (builtIn) return builtIn;
    throw new BadInput(
      `${this.file} is a recording of "${name}", which is not built in: candybar run MIDLET --replay ${this.file}`,
    );
  }

  checkSuite(midlet: string, { attributes }: Suite, { suite }: PhoneRecording = this.recording): void {
    const { name, vendor } = suite;
    const [givenName, givenVendor] = ["MIDlet-Name", "MIDlet-Vendor"].map((key) => attributes.get(key) ?? "");
    if (name === givenName && vendor === givenVendor) return;
    const hint =
      vendor === "Unknown" && givenVendor === vendor ? ". With no descriptor, a MIDlet is named after its file" : "";
    throw new BadInput(
      `${this.file} is a recording of "${name}" by ${vendor}, but ${midlet} is "${givenName}" by ${givenVendor}${hint}`,
    );
  }

  /** Why the last picture is not the recorded one, if it is not. Only a run of the recorded length can be compared. */
  explainDifference(handset: Handset, ms: number): string | undefined {
    const { duration, screenHash = handset.screenHash, hasMaskedPassword, with: second } = this.recording;
    const isSecondSame = !second?.screenHash || second.screenHash === handset.other?.screenHash;
    if (ms !== duration || (screenHash === handset.screenHash && isSecondSame)) return undefined;
    const cause =
      hasMaskedPassword || second?.hasMaskedPassword
        ? "it has zeros in place of a password"
        : "the MIDlet or Candybar has changed since";
    return `the last picture is not the one in ${this.file}; ${cause}`;
  }
}

/** A built-in profile may have been corrected since, and an older file has no costs of its own. */
function isSameHandset(option: string, recorded: Profile): boolean {
  const given = readDevice(option);
  if (allProfiles().includes(given)) return given.id === recorded.id;
  return isDeepStrictEqual({ ...given, pace: { ...given.pace, costs: recorded.pace.costs } }, recorded);
}

export function checkRecordable(ms: number): void {
  if (ms > MAX_DURATION_MS) throw new BadInput(`--record takes a run of at most ${MAX_DURATION_MS} ms`);
}

export function writeRecording(file: string, session: RewindableSession, midlet: string): void {
  writeOutput(file, `${JSON.stringify(session.record(builtInName(midlet)))}\n`);
}
