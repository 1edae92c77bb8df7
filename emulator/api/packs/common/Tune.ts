import { probe } from "../../../audio/probe/probe.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { MAX_EVENTS, midiFile, TAGS, type ToneEvent } from "../../midp/media/toneSequence.ts";

export const REST = TAGS.SILENCE;
const LONGEST_NOTE_MS = 600_000;

export const keyOf = (hertz: number) => Math.max(0, Math.min(Math.round(69 + 12 * Math.log2(hertz / 440)), 127));

/** Collects MIDI notes, timed in milliseconds, into a clip. */
export class Tune {
  private readonly events: ToneEvent[] = [];
  private ms = 0;

  /** The note nearest to a frequency, or silence for 0. */
  static beep(hertz: number, ms: number): Clip {
    const tune = new Tune();
    tune.add(hertz > 0 ? keyOf(hertz) : REST, ms);
    return tune.toClip();
  }

  add(note: number, ms: number): void {
    const start = Math.round(this.ms);
    this.ms += Math.min(ms, LONGEST_NOTE_MS);
    // A tone sequence counts four ticks to a unit, and `toClip` makes a tick a millisecond.
    this.push({ note, duration: (Math.round(this.ms) - start) / 4 });
  }

  /** From 0 to 100, for the notes that follow. */
  setVolume(volume: number): void {
    this.push({ volume });
  }

  toClip(): Clip {
    return probe(midiFile({ beatsPerMinute: 240, resolution: 250, events: this.events }));
  }

  private push(event: ToneEvent): void {
    if (this.events.push(event) > MAX_EVENTS)
      throw new IllegalArgumentException(`a tune is limited to ${MAX_EVENTS} notes`);
  }
}
