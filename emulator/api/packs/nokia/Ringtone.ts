import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { REST, Tune } from "../common/Tune.ts";

const COMMAND = { ringtone: 0x25, unicode: 0x22, sound: 0x1d };
const SONG = { titled: 1, untitled: 2 };
const INSTRUCTION = { note: 1, scale: 2, style: 3, tempo: 4, volume: 5 };
/** How many bits follow each kind of instruction. */
const OPERAND_BITS = [0, 9, 2, 2, 5, 4, 0, 0];
const ENDLESS_LOOP = 15;
const TEMPOS = [
  ...[25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140],
  ...[160, 180, 200, 225, 250, 285, 320, 355, 400, 450, 500, 565, 635, 715, 800, 900],
];
/** Plain, dotted, double-dotted and triplet. */
const STRETCHES = [1, 1.5, 1.75, 2 / 3];
/** How much of its time a note sounds for: natural, continuous, staccato, and a style that is reserved. */
const HOLDS = [0.9, 1, 0.5, 0.9];
const USUAL_VOLUME = 7;
const MIDDLE_C = 60;

type Pattern = [kind: number, operand: number][];

/** Reads a Smart Messaging ringtone, whose fields take no notice of where bytes end. */
export class Ringtone {
  readonly clip: Clip;
  isEndless = false;
  private readonly tune = new Tune();
  private readonly patterns: Pattern[] = [];
  private bit = 0;
  private scale = 1;
  private style = 0;
  private tempo = 63;

  constructor(private readonly bytes: ByteArray) {
    this.readHeader();
    // Games' tunes often promise more than they hold, and phones play what is there.
    for (let left = this.read(8); left > 0 && !this.isEndless && this.bitsLeft >= 17; left--) this.readPattern();
    this.clip = this.tune.toClip();
  }

  private readHeader(): void {
    const commands = this.read(8);
    if (this.read(8) >> 1 !== COMMAND.ringtone) fail("is not in the Smart Messaging format");
    const isUnicode = commands > 2 && this.bytes[2] >> 1 === COMMAND.unicode;
    if (isUnicode) this.bit += 8;
    if (this.read(7) !== COMMAND.sound) fail("has no sound in it");
    const song = this.read(3);
    if (song !== SONG.titled && song !== SONG.untitled) fail(`has the unknown song type ${song}`);
    const letters = song === SONG.titled ? this.read(4) : 0;
    this.bit += letters * (isUnicode ? 16 : 8);
  }

  private readPattern(): void {
    if (this.read(3) !== 0) fail("has a pattern with no header");
    const [id, repeats, length] = [this.read(2), this.read(4), this.read(8)];
    if (length > 0) this.patterns[id] = this.readInstructions(length);
    this.isEndless = repeats === ENDLESS_LOOP;
    for (let pass = this.isEndless ? 0 : repeats; pass >= 0; pass--) {
      for (const [kind, operand] of this.patterns[id] ?? []) this.perform(kind, operand);
    }
  }

  private readInstructions(length: number): Pattern {
    const pattern: Pattern = [];
    while (pattern.length < length && this.bitsLeft >= 3) {
      const kind = this.read(3);
      if (OPERAND_BITS[kind] === 0 || OPERAND_BITS[kind] > this.bitsLeft) this.bit = this.bytes.length * 8;
      else pattern.push([kind, this.read(OPERAND_BITS[kind])]);
    }
    return pattern;
  }

  private perform(kind: number, operand: number): void {
    if (kind === INSTRUCTION.note) this.addNote(operand >> 5, (operand >> 2) & 7, operand & 3);
    else if (kind === INSTRUCTION.scale) this.scale = operand;
    else if (kind === INSTRUCTION.style) this.style = operand;
    else if (kind === INSTRUCTION.tempo) this.tempo = TEMPOS[operand];
    else this.tune.setVolume(Math.min(operand / USUAL_VOLUME, 1) * 100);
  }

  private addNote(pitch: number, halvings: number, stretch: number): void {
    const ms = (240_000 / this.tempo / 2 ** halvings) * STRETCHES[stretch];
    const hold = HOLDS[this.style];
    this.tune.add(pitch === 0 || pitch > 12 ? REST : MIDDLE_C + 12 * this.scale + pitch - 1, ms * hold);
    if (hold < 1) this.tune.add(REST, ms * (1 - hold));
  }

  private get bitsLeft(): number {
    return this.bytes.length * 8 - this.bit;
  }

  private read(count: number): number {
    if (count > this.bitsLeft) fail("is cut off");
    let value = 0;
    for (const end = this.bit + count; this.bit < end; this.bit++) {
      value = (value << 1) | ((this.bytes[this.bit >> 3] >> (7 - (this.bit & 7))) & 1);
    }
    return value;
  }
}

function fail(problem: string): never {
  throw new IllegalArgumentException(`the ringtone ${problem}`);
}
