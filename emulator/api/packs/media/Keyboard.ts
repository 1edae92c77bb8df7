import { saveAs } from "../../../kernel/forms.ts";
import { MediaException } from "../../midp/media/MediaException.ts";
import { Playback } from "../../midp/media/Playback.ts";
import { midiClip, type Timed } from "../common/midiClip.ts";
import { DRUM_CHANNEL, type Sequencer } from "./Sequencer.ts";

export const [NOTE_OFF, NOTE_ON, CONTROL_CHANGE, PROGRAM_CHANGE, PITCH_BEND] = [0x80, 0x90, 0xb0, 0xc0, 0xe0];
export const [BANK, VOLUME, SUB_BANK] = [0, 7, 32];
const ALL_SOUND_OFF = 120;
const ALL_NOTES_OFF = 123;

/** The page keeps a clip of this length once it has rendered it, so a note that is struck again sounds at once. */
const LONGEST_NOTE_MS = 4000;
const DRUM_MS = 1000;
const MOST_NOTES = 16;

/** The messages that a MIDlet sends by hand. Each note is a clip of its own, with its channel as that is set up now. */
export class Keyboard {
  /** By channel and key, the oldest first. */
  private readonly notes = new Map<number, Playback>();
  /** The last message of each sort, by its status and controller. */
  private readonly settings = new Map<number, Int32Array>();

  constructor(private readonly sequencer: Sequencer) {}

  send(status: number, first: number, second: number): void {
    const [kind, channel] = [status & 0xf0, status & 15];
    const isControl = kind === CONTROL_CHANGE;
    if (kind === NOTE_ON && second > 0) this.strike(channel, first, second);
    else if (kind === NOTE_ON || kind === NOTE_OFF) {
      if (channel !== DRUM_CHANNEL) this.lift(channel * 128 + first);
    } else if (isControl && (first === ALL_SOUND_OFF || first >= ALL_NOTES_OFF)) {
      for (const id of this.notes.keys()) if (id >> 7 === channel) this.lift(id);
    } else if (isControl || kind === PROGRAM_CHANGE || kind === PITCH_BEND) {
      const message = kind === PROGRAM_CHANGE ? [status, first] : [status, first, second];
      this.settings.set(status * 128 + (isControl ? first : 0), Int32Array.from(message));
      this.sequencer.set(message);
    }
  }

  volumeOf(channel: number): number {
    const status = CONTROL_CHANGE | channel;
    const played = this.sequencer.eventsSoFar().filter(([, event]) => event[0] === status && event[1] === VOLUME);
    return played.at(-1)?.[1][2] ?? this.settings.get(status * 128 + VOLUME)?.[2] ?? 100;
  }

  silence(): void {
    for (const id of this.notes.keys()) this.lift(id);
  }

  private strike(channel: number, key: number, velocity: number): void {
    const { notes, sequencer } = this;
    this.lift(channel * 128 + key);
    for (const [id, note] of notes) if (!note.isPlaying) notes.delete(id);
    if (notes.size >= MOST_NOTES) this.lift([...notes.keys()][0]);

    const ms = channel === DRUM_CHANNEL ? DRUM_MS : LONGEST_NOTE_MS;
    const heardKey = channel === DRUM_CHANNEL ? key : Math.max(0, Math.min(key + sequencer.semitones, 127));
    const setUp = [...this.settings]
      .filter(([, [status]]) => (status & 15) === channel)
      .sort(([a], [b]) => a - b)
      .map(([, message]): Timed => [0, [...message]]);
    const stroke: Timed[] = [
      [0, [NOTE_ON | channel, heardKey, velocity]],
      [ms, [NOTE_OFF | channel, heardKey, 0]],
    ];
    const note = new Playback(undefined, sequencer.speaker, midiClip([...setUp, ...stroke], ms));
    note.level = sequencer.muted ? 0 : sequencer.level;
    try {
      note.start();
      notes.set(channel * 128 + key, note);
    } catch (error) {
      // A message may be lost without a word, as when the phone can play no more.
      if (!(error instanceof MediaException)) throw error;
    }
  }

  private lift(id: number): void {
    this.notes.get(id)?.stop();
    this.notes.delete(id);
  }
}

saveAs("MidiKeyboard", Keyboard, {
  version: 1,
  fields: { sequencer: "Sequencer", notes: "Map<count, Playback>", settings: "Map<count, Int32Array>" },
});
