import type { Suite } from "../api/midp/Suite.ts";
import type { SavedState } from "../handset/state/stateFile.ts";
import { openState } from "../handset/state/states.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { readBytes } from "./files.ts";
import { readDevice } from "./options.ts";

interface RunOptions {
  device?: string;
  strict?: boolean;
  record?: string;
  replay?: string;
}

/** Reads `--load-state`. The state decides the handset, so options that say otherwise are refused. */
export function loadState(file: string, suite: Suite, { device, strict, record, replay }: RunOptions): SavedState {
  if (record !== undefined || replay !== undefined) {
    throw new BadInput("a recording begins at the launch, so it cannot go with --load-state");
  }
  const state = openState(readBytes(file), file, suite);
  if (device !== undefined && readDevice(device).id !== state.device.id) {
    throw new BadInput(`${file} was saved on ${state.device.id}, and cannot go on on another handset`);
  }
  if (strict && !state.strict) throw new BadInput(`${file} was not saved in strict mode`);
  return state;
}
