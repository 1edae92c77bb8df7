import { join } from "node:path";
import type { Suite } from "../api/midp/Suite.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import type { TimedInput } from "../handset/session/Input.ts";
import { parseScript } from "../handset/session/script.ts";
import type { SavedState } from "../handset/state/stateFile.ts";
import { openState } from "../handset/state/states.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { FolderStorage } from "./FolderStorage.ts";
import { openJava } from "./java/openJava.ts";
import { openToRun } from "./openToRun.ts";
import { type Options, type Output, readDevice, readKeys } from "./options.ts";
import type { Replay } from "./recordings.ts";

export const WITH_OPTIONS = {
  with: { value: "MIDLET", help: "run this on a second phone, in Bluetooth range of the first" },
  "with-keys": { value: "SCRIPT|FILE.txt", help: "what to press on the second phone" },
  "with-device": { value: "ID|FILE.json", help: "its handset (default: what suits its MIDlet)" },
  "with-midlet": { value: "N|NAME", help: "which MIDlet of its JAR" },
  "with-screenshot": { value: "FILE.png", help: "save its Canvas area at the end" },
} as const;

type WithOptions = Options<typeof WITH_OPTIONS> & { readonly storage?: string; readonly "load-state"?: string };

export interface SecondPhone {
  readonly suite: Suite;
  readonly device: Profile;
  readonly script: TimedInput[];
  readonly storage: FolderStorage | undefined;
  readonly state: SavedState | undefined;
}

/** The phone that `--with` asks for. A recording or a state of two phones needs it, and one of a single phone refuses it. */
export async function openSecondPhone(
  options: WithOptions,
  replay: Replay | undefined,
  firstState: SavedState | undefined,
  output: Output,
): Promise<SecondPhone | undefined> {
  const { with: path, "with-device": device, "with-midlet": midlet, "load-state": stateFile } = options;
  const decider = replay?.file ?? stateFile;
  const isOfPair = (replay?.recording.with ?? firstState?.secondFile) !== undefined;
  if (path === undefined) {
    const stray = Object.keys(WITH_OPTIONS).find((name) => name in options);
    if (stray) throw new BadInput(`--${stray} needs --with MIDLET`);
    if (isOfPair) throw new BadInput(`${decider} is of two phones: name the second one's MIDlet with --with`);
    return undefined;
  }
  if (decider !== undefined && !isOfPair) throw new BadInput(`--with contradicts ${decider}, which is of one phone`);
  if (replay && "with-keys" in options)
    throw new BadInput(`--with-keys contradicts ${decider}, which has its own inputs`);

  const script = parseScript(readKeys(options["with-keys"] ?? ""));
  const recorded = replay?.recording.with;
  const project = await openJava(path, {});
  const wish = { path, project, midlet, device, deviceOption: "--with-device", recordedDevice: recorded?.device };
  const { suite, chooseDevice } = openToRun(wish);
  replay?.checkSuite(path, suite, recorded);
  const state = firstState?.secondFile && openState(firstState.secondFile, `the second phone of ${stateFile}`, suite);
  const decided = recorded?.device ?? state?.device;
  if (decided && device !== undefined && readDevice(device).id !== decided.id) {
    throw new BadInput(`--with-device contradicts ${decider}, whose second phone is the ${decided.name}`);
  }
  const storage = options.storage === undefined ? undefined : new FolderStorage(join(options.storage, "with"));
  return { suite, device: chooseDevice(decided, output), script, storage, state };
}
