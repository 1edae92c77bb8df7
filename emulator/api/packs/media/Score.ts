import { DEFAULT_BEAT_MICROS, scanMidi } from "../../../audio/probe/midi.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import type { Timed } from "../common/midiClip.ts";

/** A MIDI file's channel messages and changes of tempo, in order of their media time. */
export class Score {
  readonly events: Timed[] = [];
  /** In thousandths of a beat a minute. */
  readonly tempos: [ms: number, tempo: number][] = [];

  private constructor({ bytes }: Clip) {
    const found: [tick: number, event: number[]][] = [];
    const msAt = scanMidi(bytes, (tick, status, data) => found.push([tick, [status, ...data]]));
    for (const [tick, event] of found.sort(([a], [b]) => a - b)) {
      const [status, high, middle, low] = event;
      if (status < 0xf0) this.events.push([msAt(tick), event]);
      else this.tempos.push([msAt(tick), tempoOf((high << 16) | (middle << 8) | low)]);
    }
  }

  static of(clip: Clip): Score {
    const score = scores.get(clip) ?? new Score(clip);
    scores.set(clip, score);
    return score;
  }

  tempoAt(ms: number): number {
    return this.tempos.filter(([at]) => at <= ms).at(-1)?.[1] ?? USUAL_TEMPO;
  }

  nextTempoChange(ms: number): number {
    return this.tempos.find(([at]) => at > ms)?.[0] ?? Infinity;
  }
}

const scores = new WeakMap<Clip, Score>();
const tempoOf = (beatMicros: number) => Math.round(60e9 / Math.max(beatMicros, 1000));
export const USUAL_TEMPO = tempoOf(DEFAULT_BEAT_MICROS);
