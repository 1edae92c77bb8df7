import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { Int } from "../../cldc/Int.ts";
import { checkRange } from "../common/effects.ts";
import { REST, Tune } from "../common/Tune.ts";
import { Melody } from "./Melody.ts";

/** Tones below these are notes, a semitone apart from middle C. */
const SIGNS = {
  ...{ TONE_PAUSE: 58, NO_TONE: 59, TONE_STOP: 60, TONE_REPEAT: 61, TONE_REPEV: 62, TONE_REPON: 63 },
  ...{ TONE_MARK: 64, TONE_REPEAT_MARK: 65, TONE_REPEV_MARK: 66, TONE_REPON_MARK: 67 },
};
const NOTE_NAMES = ["C", "CIS", "D", "DIS", "E", "F", "FIS", "G", "GIS", "A", "AIS", "H"];
/** The plain lengths are numbered first, and then the dotted ones. */
const FRACTIONS = [1, 2, 4, 8, 16, 32, 64];
const MIDDLE_C = 60;
const MAX_TONES = 4096;
const MAX_REPEATS = 255;

type Entry = [tone: number, length: number];

export class MelodyComposer {
  static readonly BPM = 60;

  readonly [internal]: { entries: Entry[]; bpm: number };

  /** `notes` holds pairs of a tone and its length. */
  constructor(notes: Int32Array | number[] = [], bpm: number = MelodyComposer.BPM) {
    this[internal] = { entries: [], bpm: checkTempo(bpm) };
    notNull(notes, "the notes");
    for (let at = 0; at + 1 < notes.length; at += 2) append(this[internal].entries, notes[at], notes[at + 1]);
  }

  static maxLength(): number {
    return MAX_TONES;
  }

  setBPM(bpm: number): void {
    this[internal].bpm = checkTempo(bpm);
  }

  appendNote(note: number, length: number): void {
    append(this[internal].entries, note, length);
  }

  resetMelody(): void {
    this[internal].entries = [];
  }

  length(): number {
    return this[internal].entries.length;
  }

  getMelody(): Melody {
    const { entries, bpm } = this[internal];
    const tune = new Tune();
    let mark = 0;
    for (const [at, [tone, length]] of entries.entries()) {
      if (tone <= SIGNS.TONE_PAUSE) addNotes(tune, [entries[at]], bpm);
      else if (tone === SIGNS.TONE_MARK) mark = at;
      else if (tone === SIGNS.TONE_STOP) break;
      else if (tone === SIGNS.TONE_REPEV || tone === SIGNS.TONE_REPEV_MARK) return new Melody(tune.toClip(), true);
      else if (tone !== SIGNS.NO_TONE) {
        const passage = entries.slice(tone > SIGNS.TONE_MARK ? mark : 0, at).filter(([one]) => one <= SIGNS.TONE_PAUSE);
        for (let left = Math.min(length, MAX_REPEATS); left > 0; left--) addNotes(tune, passage, bpm);
        if (tone === SIGNS.TONE_REPEAT || tone === SIGNS.TONE_REPEAT_MARK) break;
      }
    }
    return new Melody(tune.toClip(), false);
  }
}

Object.assign(
  MelodyComposer,
  SIGNS,
  ...Array.from({ length: SIGNS.TONE_PAUSE }, (_, tone) => ({
    [`TONE_${NOTE_NAMES[tone % 12]}${Math.floor(tone / 12)}`]: tone,
  })),
  ...FRACTIONS.map((part, at) => ({
    [`TONELENGTH_1_${part}`]: at,
    [`TONELENGTH_DOTTED_1_${part}`]: at + FRACTIONS.length,
  })),
);

const checkTempo = (bpm: number) => checkRange(bpm, 1, Int.MAX_VALUE, "the tempo");

function append(entries: Entry[], tone: number, length: number): void {
  checkRange(tone, 0, SIGNS.TONE_REPON_MARK, "the tone");
  if (tone <= SIGNS.TONE_PAUSE) checkRange(length, 0, 2 * FRACTIONS.length - 1, "the length");
  if (entries.length === MAX_TONES) throw new IllegalArgumentException(`a melody is limited to ${MAX_TONES} tones`);
  entries.push([tone, length]);
}

function addNotes(tune: Tune, notes: Entry[], bpm: number): void {
  for (const [tone, length] of notes) {
    const wholes = (length < FRACTIONS.length ? 1 : 1.5) / FRACTIONS[length % FRACTIONS.length];
    tune.add(tone === SIGNS.TONE_PAUSE ? REST : MIDDLE_C + tone, (wholes * 240_000) / bpm);
  }
}

declare({
  host: MelodyComposer,
  java: `class com.siemens.mp.game.MelodyComposer @api(siemens)
    new()
    new(int[], int)
    static int maxLength()
    void setBPM(int)
    void appendNote(int, int) throws Exception
    void resetMelody()
    int length()
    Melody getMelody()`,
  saved: {
    version: 1,
    fields: { [internal]: { entries: "List<List<int>>", bpm: `1..${Int.MAX_VALUE}` } },
    check: ({ [internal]: { entries } }) => {
      const copy: Entry[] = [];
      for (const [tone, length] of entries) append(copy, tone, length);
      return entries.every(({ length }) => length === 2);
    },
  },
});
