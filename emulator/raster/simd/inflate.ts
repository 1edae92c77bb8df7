import { BAD_BLOCK, BAD_DISTANCE, BAD_LITERAL, CUT_OFF, FILLED, TABLE_BYTES, TOO_SHORT } from "../codecs/inflating";

// DEFLATE, as in RFC 1951. Nothing is checked that decoding does not need, since games ship damaged files.

/** Twice the longest stored block. If this much input gives no output, the rest is junk. */
const MAX_BARREN_BYTES = 1 << 17;
const END_OF_BLOCK = 256;
const LENGTH_ORDER = memory.data<u8>([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
/** For each length, first how many codes have it, and then its next code. */
const CODES = memory.data(64);
/** Not a result: the block is over, and the output is not yet full. */
const MORE = -1;

/** The addresses of the next bit of input, of the bit after the last, and of the next byte of output. */
let bit: u64 = 0;
let endBit: u64 = 0;
let output = 0;

/** At least 57 bits, which is enough for a length and a distance. */
function peek(at: u64): u64 {
  return load<u64>(usize(at >> 3)) >> (at & 7);
}

function take(count: i32): i32 {
  const bits = i32(peek(bit)) & ((1 << count) - 1);
  bit += count;
  return bits;
}

/** Gives each pattern of bits the symbol that it starts with, times 16, plus its length. Returns the patterns' mask. */
function buildTable(table: i32, lengths: i32, symbols: i32): i32 {
  memory.fill(CODES, 0, 64);
  let longest = 0;
  for (let symbol = 0; symbol < symbols; symbol++) {
    const length = i32(load<u8>(lengths + symbol));
    store<i32>(CODES + 4 * length, load<i32>(CODES + 4 * length) + 1);
    longest = max(longest, length);
  }
  for (let length = 1, code = 0; length <= longest; length++) {
    const count = load<i32>(CODES + 4 * length);
    store<i32>(CODES + 4 * length, code);
    code = (code + count) << 1;
  }
  memory.fill(table, 0, 2 << longest);
  for (let symbol = 0; symbol < symbols; symbol++) {
    const length = i32(load<u8>(lengths + symbol));
    if (length === 0) continue;
    const code = load<i32>(CODES + 4 * length);
    store<i32>(CODES + 4 * length, code + 1);
    let pattern = 0;
    for (let place = 0; place < length; place++) pattern = (pattern << 1) | ((code >> place) & 1);
    for (; pattern < 1 << longest; pattern += 1 << length) store<u16>(table + 2 * pattern, (symbol << 4) | length);
  }
  return (1 << longest) - 1;
}

function readLengths(table: i32, lengths: i32, total: i32): void {
  const given = take(4) + 4;
  memory.fill(lengths, 0, 19);
  for (let index = 0; index < given; index++) store<u8>(lengths + i32(load<u8>(LENGTH_ORDER + index)), take(3));
  const mask = buildTable(table, lengths, 19);
  for (let index = 0, previous = 0; index < total; ) {
    const entry = i32(load<u16>(table + 2 * (i32(peek(bit)) & mask)));
    const symbol = entry >> 4;
    bit += entry & 15;
    if (symbol !== 16) previous = symbol < 16 ? symbol : 0;
    let repeats = symbol < 16 ? 1 : symbol === 18 ? 11 + take(7) : 3 + take(symbol - 14);
    for (; repeats > 0; repeats--) store<u8>(lengths + index++, previous);
  }
}

function expand(start: i32, end: i32, literals: i32, literalMask: i32, distances: i32, distanceMask: i32): i32 {
  let at = bit;
  let to = output;
  const limit = endBit;
  while (to < end) {
    let bits = inline.always(peek(at));
    let entry = i32(load<u16>(literals + 2 * (i32(bits) & literalMask)));
    let symbol = entry >> 4;
    at += entry & 15;
    if (at > limit) return CUT_OFF;
    if (entry === 0 || symbol > 285) return BAD_LITERAL;
    if (symbol < END_OF_BLOCK) {
      store<u8>(to++, symbol);
      continue;
    }
    if (symbol === END_OF_BLOCK) {
      bit = at;
      output = to;
      return MORE;
    }

    bits >>= entry & 15;
    let length = symbol === 285 ? 258 : symbol - 254;
    if (symbol > 264 && symbol < 285) {
      const extra = (symbol - 261) >> 2;
      length = 3 + ((4 + ((symbol - 261) & 3)) << extra) + (i32(bits) & ((1 << extra) - 1));
      bits >>= extra;
      at += extra;
    }
    entry = i32(load<u16>(distances + 2 * (i32(bits) & distanceMask)));
    symbol = entry >> 4;
    at += entry & 15;
    let distance = symbol + 1;
    if (symbol > 3) {
      const extra = (symbol >> 1) - 1;
      distance = 1 + ((2 + (symbol & 1)) << extra) + (i32(bits >> (entry & 15)) & ((1 << extra) - 1));
      at += extra;
    }
    if (entry === 0) return BAD_DISTANCE;
    if (at > limit) return CUT_OFF;
    if (symbol > 29 || distance > to - start) return BAD_DISTANCE;

    const stop = to + length;
    if (distance === 1) for (const run = v128.load8_splat(to - 1); to < stop; to += 16) v128.store(to, run);
    else if (distance >= 16) for (; to < stop; to += 16) v128.store(to, v128.load(to - distance));
    else for (; to < stop; to++) store<u8>(to, load<u8>(to - distance));
    to = stop;
  }
  return FILLED;
}

function inflateCoded(isFixed: bool, start: i32, end: i32, workspace: i32): i32 {
  const distances = workspace + TABLE_BYTES;
  const lengths = distances + TABLE_BYTES;
  const literalCount = isFixed ? 288 : take(5) + 257;
  const distanceCount = isFixed ? 32 : take(5) + 1;
  if (isFixed) {
    memory.fill(lengths, 8, 288);
    memory.fill(lengths + 144, 9, 112);
    memory.fill(lengths + 256, 7, 24);
    memory.fill(lengths + 288, 5, 32);
  } else readLengths(workspace, lengths, literalCount + distanceCount);
  const literalMask = buildTable(workspace, lengths, literalCount);
  const distanceMask = buildTable(distances, lengths + literalCount, distanceCount);
  return expand(start, end, workspace, literalMask, distances, distanceMask);
}

function inflateStored(end: i32): i32 {
  const from = i32((bit + 7) >> 3) + 4;
  const length = min(i32(load<u16>(from - 4)), end - output);
  bit = u64(from + length) << 3;
  if (bit > endBit) return CUT_OFF;
  memory.copy(output, from, length);
  output += length;
  return output === end ? FILLED : MORE;
}

export function inflate(input: i32, inputEnd: i32, start: i32, end: i32, workspace: i32): i32 {
  if (input >= inputEnd) return TOO_SHORT;
  bit = u64(input) << 3;
  endBit = u64(inputEnd) << 3;
  output = start;
  for (let fruitful = bit; bit - fruitful <= u64(8 * MAX_BARREN_BYTES); ) {
    const before = output;
    const isLast = take(1);
    const type = take(2);
    if (type === 3) return BAD_BLOCK;
    const result = type === 0 ? inflateStored(end) : inflateCoded(type === 1, start, end, workspace);
    if (result !== MORE) return result;
    if (isLast) break;
    if (output > before) fruitful = bit;
  }
  return TOO_SHORT;
}
