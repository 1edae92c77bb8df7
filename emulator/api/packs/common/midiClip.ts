import type { Clip } from "../../../kernel/Clip.ts";
import { chunk, deltaTime } from "../../midp/media/toneSequence.ts";

/** At MIDI's usual tempo, this makes a tick a millisecond. */
const TICKS_PER_BEAT = 500;
/** The most that a MIDI file can wait at once, which is three days. */
const LONGEST_MS = 0xfffffff;

/** An event of a MIDI track, and its time. */
export type Timed = readonly [ms: number, event: readonly number[]];

/** Writes events, which are in order, as a MIDI file. */
export function midiClip(events: readonly Timed[], durationMs: number): Clip {
  let last = 0;
  const track = [...events, [durationMs, [0xff, 0x2f, 0]] as Timed].flatMap(([ms, event]) => {
    const wait = Math.max(0, Math.min(Math.round(ms) - last, LONGEST_MS));
    last += wait;
    return [...deltaTime(wait), ...event];
  });
  const header = chunk("MThd", [0, 0, 0, 1, TICKS_PER_BEAT >> 8, TICKS_PER_BEAT & 255]);
  return { format: "midi", bytes: Uint8Array.from([...header, ...chunk("MTrk", track)]), durationMs };
}
