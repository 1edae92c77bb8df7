import { saveAs } from "../../../../kernel/forms.ts";
import { charge } from "../../../../kernel/work.ts";
import { FileReader } from "./FileReader.ts";
import { ONE, product, rotation, type Triple, turnTowards, UNMOVED } from "./fixed.ts";

/** A frame is a fixed-point number, with this for one. */
const FRAME = 65_536;
/** The header's counts of each kind of bone, and the memory that they need. */
const SKIPPED_HEADER_BYTES = 20;
const PATTERN_KEY_BYTES = 6;

type Part = "shift" | "scale" | "aim" | "roll";

const WIDTHS: Readonly<Record<Part, number>> = { shift: 3, scale: 3, aim: 3, roll: 1 };
const MATRIX_KIND = 0;
/** What each other kind of bone stores, in order. A part has keyframes, unless it is `fixed`. */
const KINDS: Readonly<Record<number, { parts: readonly Part[]; fixed?: readonly Part[] }>> = {
  1: { parts: [] },
  2: { parts: ["shift", "scale", "aim", "roll"] },
  3: { parts: ["shift", "aim", "roll"], fixed: ["shift", "roll"] },
  4: { parts: ["aim", "roll"] },
  5: { parts: ["aim"] },
  6: { parts: ["shift", "aim", "roll"] },
};

export interface Posture {
  /** Twelve numbers for each bone, which move it from its rest. */
  readonly moves: Int32Array;
  /** Undefined if the action has set none by that frame. */
  readonly pattern: number | undefined;
}

interface Contents {
  readonly boneCount: number;
  readonly hasPatterns: boolean;
  /** Where each action begins. */
  readonly starts: Int32Array;
}

/** An MTRA file. It is checked once, and then read in place for each posture. */
export class Motion {
  private readonly contents: Contents;

  constructor(readonly file: Uint8Array) {
    this.contents = contentsOf(file);
  }

  get actionCount(): number {
    return this.contents.starts.length;
  }

  lastFrameOf(action: number): number {
    return (this.readerAt(action).bits(16) * FRAME) | 0;
  }

  /** Before an action's first keyframe or after its last, that one holds. */
  postureAt(action: number, frame: number): Posture {
    const { boneCount, hasPatterns } = this.contents;
    const file = this.readerAt(action);
    const start = file.at;
    file.bits(16);
    const moves = new Int32Array(12 * boneCount);
    for (let bone = 0; bone < boneCount; bone++) moves.set(readMove(file, frame), 12 * bone);
    let pattern: number | undefined;
    for (let left = hasPatterns ? file.bits(16) : 0; left > 0; left--) {
      const [from, shown] = [file.bits(16) * FRAME, file.signed(32)];
      if (from <= Math.max(frame, 0)) pattern = shown;
    }
    charge("byte", moves.length + ((file.at - start) >> 4));
    return { moves, pattern };
  }

  private readerAt(action: number): FileReader {
    const reader = new FileReader("MTRA", this.file);
    reader.at = this.contents.starts[action];
    return reader;
  }
}

function contentsOf(bytes: Uint8Array): Contents {
  const file = new FileReader("MTRA", bytes);
  file.expect("MT");
  const hasPatterns = file.within(file.bits(16), 2, 5, "version") === 5;
  const starts = new Int32Array(file.bits(16));
  const boneCount = file.within(file.bits(16), 0, 1024, "number of bones");
  file.at += SKIPPED_HEADER_BYTES;
  for (let action = 0; action < starts.length; action++) {
    starts[action] = file.at;
    file.bits(16);
    for (let bone = 0; bone < boneCount; bone++) readMove(file, 0);
    const patternKeys = hasPatterns ? file.bits(16) : 0;
    file.at += PATTERN_KEY_BYTES * patternKeys;
  }
  return { boneCount, hasPatterns, starts };
}

/** A bone is scaled, rolled about z, aimed and then shifted. */
function readMove(file: FileReader, frame: number): readonly number[] {
  const kind = file.within(file.bits(8), 0, 6, "kind of bone");
  if (kind === MATRIX_KIND) return file.shorts(12);
  const { parts, fixed } = KINDS[kind];
  if (parts.length === 0) return UNMOVED;
  const values: Partial<Record<Part, number[]>> = {};
  for (const part of parts) {
    values[part] = fixed?.includes(part) ? file.shorts(WIDTHS[part]) : readTrack(file, WIDTHS[part], frame);
  }
  const { shift = [0, 0, 0], scale, aim = [0, 0, ONE], roll } = values;
  let move = turnTowards(tripleOf(aim));
  if (roll) move = product(move, rotation([0, 0, ONE], roll[0]));
  if (scale) move = product(move, [scale[0], 0, 0, 0, 0, scale[1], 0, 0, 0, 0, scale[2], 0]);
  [move[3], move[7], move[11]] = shift;
  return move;
}

const tripleOf = ([x, y, z]: readonly number[]): Triple => [x, y, z];

/** The value between the keyframes on either side of `frame`, if the track has any. */
function readTrack(file: FileReader, width: number, frame: number): number[] | undefined {
  const count = file.bits(16);
  if (count === 0) return undefined;
  const start = file.at;
  const seek = (key: number) => {
    file.at = start + 2 * (1 + width) * key;
  };
  const frameOf = (key: number) => {
    seek(key);
    return file.bits(16) * FRAME;
  };
  let [before, after] = [0, count - 1];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    if (frameOf(middle) <= frame) before = middle;
    else after = middle;
  }
  const [from, first] = [frameOf(before), file.shorts(width)];
  const [to, second] = [frameOf(after), file.shorts(width)];
  seek(count);
  if (frame >= to) return second;
  if (frame <= from) return first;
  return first.map((value, index) => value + Math.floor(((second[index] - value) * (frame - from)) / (to - from)));
}

saveAs("MascotMotion", Motion, {
  version: 1,
  fields: { file: "Uint8Array" },
  derived: ({ file }) => ({ contents: contentsOf(file) }),
});
