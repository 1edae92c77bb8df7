import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { charge } from "../../../kernel/work.ts";
import { Playback } from "../../midp/media/Playback.ts";
import { midiClip, type Timed } from "../common/midiClip.ts";
import { Score, USUAL_TEMPO } from "./Score.ts";

export const USUAL_RATE = 100_000;
export const RATES = { least: 10_000, most: 1_000_000 };
export const TEMPOS = { least: 10_000, most: 1_000_000 };
export const DRUM_CHANNEL = 9;
/** Beyond this, the oldest change to a channel is forgotten. */
const MOST_SETTINGS = 256;

/** Plays a MIDI file as its controls have changed it. The host is given the changed file, and so knows no controls. */
export class Sequencer extends Playback {
  rate = USUAL_RATE;
  semitones = 0;
  /** The MIDlet's tempo, or 0. It holds from a media time in milliseconds until the file's next change. */
  private tempo = 0;
  private tempoFrom = 0;
  /** The programs and controllers that the MIDlet has set: each a media time in milliseconds, and then a message. */
  private readonly settings: Int32Array[] = [];

  get currentTempo(): number {
    const ms = this.comingMs;
    const isOwn = this.tempo > 0 && this.score && ms < this.score.nextTempoChange(this.tempoFrom);
    return isOwn || !this.score ? this.tempo || USUAL_TEMPO : this.score.tempoAt(ms);
  }

  private get score(): Score | undefined {
    return this.clip && Score.of(this.clip);
  }

  /** Where it is, or will start from. */
  private get comingMs(): number {
    return this.hasEnded ? 0 : this.mediaTime / 1000;
  }

  setRate(rate: number): void {
    if (rate !== this.rate) this.change({ rate });
  }

  transpose(semitones: number): void {
    if (semitones !== this.semitones) this.change({ semitones });
  }

  setTempo(tempo: number): void {
    if (tempo !== this.currentTempo) this.change({ tempo, tempoFrom: this.comingMs });
  }

  /** A later setting of the same thing takes its place. */
  set(message: readonly number[]): void {
    if (!this.clip) return;
    const [status, controller] = message;
    const isOfSort = (other: ArrayLike<number>) =>
      other[0] === status && (status >> 4 !== 0xb || other[1] === controller);
    const isOther = (setting: Int32Array) => !isOfSort(setting.subarray(1));
    // Games repeat themselves every frame, and each change starts the host's synthesiser again.
    if (
      `${
        this.eventsSoFar()
          .filter(([, event]) => isOfSort(event))
          .at(-1)?.[1]
      }` === `${message}`
    )
      return;
    const setting = Int32Array.of(Math.floor(this.comingMs), ...message);
    this.change({ settings: [...this.settings.filter(isOther).slice(1 - MOST_SETTINGS), setting] });
  }

  /** The file's messages and the MIDlet's settings that have been played. */
  eventsSoFar(): Timed[] {
    const ms = this.comingMs;
    return this.events.filter(([at]) => at <= ms);
  }

  /** After a jump the file's own tempo holds again, if it has one. */
  seek(time: number): number {
    if (this.tempo > 0) this.forgetTempo();
    return super.seek(time);
  }

  endPassIfDue(): void {
    const wasPlaying = this.isPlaying;
    super.endPassIfDue();
    if (wasPlaying && !this.isPlaying && this.tempo > 0) this.forgetTempo();
  }

  protected get heard(): Clip | undefined {
    const { clip, semitones } = this;
    if (!clip || (this.rate === USUAL_RATE && !semitones && !this.tempo && this.settings.length === 0)) return clip;
    const heardAt = this.warp();
    const events = this.events.flatMap(([ms, [status, ...data]]): Timed[] => {
      if (status < 0xb0 && (status & 15) !== DRUM_CHANNEL) data[0] += semitones;
      return data[0] < 0 || data[0] > 127 ? [] : [[heardAt(ms), [status, ...data]]];
    });
    return midiClip(events, heardAt(clip.durationMs));
  }

  protected heardAt(mediaTime: number): number {
    return Math.round(this.warp()(mediaTime / 1000) * 1000);
  }

  protected mediaAfter(position: number, elapsed: number): number {
    const { from, until, speed } = this.passage;
    // As it would be at the usual rate, at which only the passage is stretched.
    const target = ((this.warp()(position / 1000) + elapsed / 1000) * this.rate) / USUAL_RATE;
    const within = Math.max(0, Math.min(target - from, (until - from) / speed));
    return Math.round((target + within * (speed - 1)) * 1000);
  }

  private get events(): Timed[] {
    const settings = this.settings.map(([ms, ...message]): Timed => [ms, message]);
    return [...(this.score?.events ?? []), ...settings].sort(([a], [b]) => a - b);
  }

  /** The part of the file that goes at the MIDlet's tempo, and how much faster that is. */
  private get passage(): { from: number; until: number; speed: number } {
    const { tempo, tempoFrom: from } = this;
    const score = tempo > 0 && this.score;
    if (!score) return { from: 0, until: 0, speed: 1 };
    return { from, until: score.nextTempoChange(from), speed: tempo / score.tempoAt(from) };
  }

  /** From media time to the time that it takes to get there, in milliseconds. */
  private warp(): (ms: number) => number {
    const { from, until, speed } = this.passage;
    const slowness = USUAL_RATE / this.rate;
    return (ms) => (ms + Math.max(0, Math.min(ms, until) - from) * (1 / speed - 1)) * slowness;
  }

  private forgetTempo(): void {
    if (this.score?.tempos.length) this.tempo = 0;
    this.tempoFrom = 0;
  }

  private change(fields: object): void {
    const position = this.mediaTime;
    Object.assign(this, fields);
    if (!this.isPlaying) return;
    charge("byte", this.clip?.bytes.length ?? 0);
    this.moveTo(position);
  }
}

saveAs("Sequencer", Sequencer, {
  version: 1,
  fields: {
    rate: `${RATES.least}..${RATES.most}`,
    semitones: "int",
    tempo: `0..${TEMPOS.most}`,
    tempoFrom: "finite",
    settings: "List<Int32Array>",
  },
});
