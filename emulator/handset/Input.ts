import type { Key } from "../midp/device/keys.ts";

/** Something that the world does to a phone. A run is decided by its inputs and their times. */
export type Input =
  { readonly type: "keyDown" | "keyUp"; readonly key: Key } | { readonly type: "call" | "hangup" | "end" };

export interface TimedInput {
  readonly time: number;
  readonly input: Input;
}
