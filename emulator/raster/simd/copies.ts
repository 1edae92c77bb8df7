import { BLEND, COPY, KEYED, OVER_ALPHA, SOLID, SPARING } from "../mixes";
import { blend, blendOverAlpha, opaque, toLevels } from "./alpha";
import { early } from "./early";

// The exported functions take distances in pixels, and the others in bytes.

/** Four pixels that are `across` apart. */
function gather(from: i32, across: i32): v128 {
  if (across === 4) return v128.load(from);
  let pixels = v128.load32_zero(from);
  pixels = v128.load32_lane(from + across, pixels, 1);
  pixels = v128.load32_lane(from + 2 * across, pixels, 2);
  return v128.load32_lane(from + 3 * across, pixels, 3);
}

/** For rows of eight pixels or more. */
function copyRows(to: i32, stride: i32, from: i32, down: i32, bytes: i32, rows: i32): void {
  const last = early(bytes - 32);
  for (; rows > 0; rows--, to += stride, from += down) {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    for (let at = 32; at < last; at += 32) {
      v128.store(to + at, v128.load(from + at));
      v128.store(to + at, v128.load(from + at, 16), 16);
    }
    v128.store(to + last, v128.load(from + last));
    v128.store(to + last, v128.load(from + last, 16), 16);
  }
}

function gatherRows(to: i32, stride: i32, from: i32, across: i32, down: i32, bytes: i32, rows: i32, alpha: i32): void {
  const alphas = early(i32x4.splat(alpha));
  for (; rows > 0; rows--, to += stride, from += down) {
    const end = to + bytes;
    let at = to;
    let next = from;
    for (; at <= end - 16; at += 16, next += 4 * across) {
      v128.store(at, v128.or(inline.always(gather(next, across)), alphas));
    }
    for (; at < end; at += 4, next += across) store<i32>(at, load<i32>(next) | alpha);
  }
}

function key(at: i32, pixels: v128): void {
  const isOpaque = i32x4.eq(i32x4.shr_s(pixels, 24), i32x4.splat(-1));
  v128.store(at, v128.bitselect(pixels, v128.load(at), isOpaque));
}

function keyRows(to: i32, stride: i32, from: i32, across: i32, down: i32, bytes: i32, rows: i32): void {
  for (; rows > 0; rows--, to += stride, from += down) {
    const end = to + bytes;
    let at = to;
    let next = from;
    for (; across === 4 && at <= end - 32; at += 32, next += 32) {
      inline.always(key(at, v128.load(next)));
      inline.always(key(at + 16, v128.load(next, 16)));
    }
    for (; at <= end - 16; at += 16, next += 4 * across) inline.always(key(at, gather(next, across)));
    for (; at < end; at += 4, next += across) {
      const pixel = load<i32>(next);
      store<i32>(at, select(pixel, load<i32>(at), pixel >> 24 === -1));
    }
  }
}

function blendRows(mix: i32, to: i32, stride: i32, from: i32, across: i32, down: i32, bytes: i32, rows: i32): void {
  const levels = mix & (OVER_ALPHA - 1);
  const step = 255 / (levels - 1);
  const isCommon = mix === BLEND && across === 4;
  const low = early(i16x8.splat(255));
  const half = early(i16x8.splat(128));
  const solid = early(opaque());
  for (; rows > 0; rows--, to += stride, from += down) {
    const end = to + bytes;
    let at = to;
    let next = from;
    // The commonest case has a loop of its own, with nothing to decide.
    for (; isCommon && at <= end - 16; at += 16, next += 16) {
      const pixels = v128.load(next);
      const alphas = i32x4.shr_u(pixels, 24);
      if (v128.any_true(alphas)) v128.store(at, inline.always(blend(pixels, v128.load(at), alphas, low, half, solid)));
    }
    for (; at <= end - 16 && !(mix & OVER_ALPHA); at += 16, next += 4 * across) {
      const pixels = inline.always(gather(next, across));
      let alphas = i32x4.shr_u(pixels, 24);
      if (!v128.any_true(alphas)) continue;
      if (levels !== BLEND) alphas = inline.always(toLevels(alphas, levels, step));
      const under = v128.load(at);
      const mixed = inline.always(blend(pixels, under, alphas, low, half, solid));
      v128.store(at, mix & SPARING ? v128.bitselect(under, mixed, i32x4.eq(alphas, i32x4.splat(0))) : mixed);
    }
    for (; at < end; at += 4, next += across) {
      const pixel = v128.load32_zero(next);
      let alphas = i32x4.shr_u(pixel, 24);
      if (levels !== BLEND) alphas = toLevels(alphas, levels, step);
      const alpha = i32x4.extract_lane(alphas, 0);
      if (alpha === 0 && mix >= OVER_ALPHA) continue;
      if (mix & OVER_ALPHA && alpha !== 255) store<i32>(at, blendOverAlpha(pixel, v128.load32_zero(at), alpha));
      else v128.store32_lane(at, blend(pixel, v128.load32_zero(at), alphas), 0);
    }
  }
}

export function copy(mix: i32, to: i32, stride: i32, from: i32, across: i32, down: i32, columns: i32, rows: i32): void {
  const bytes = 4 * columns;
  stride *= 4;
  across *= 4;
  down *= 4;
  const isPlain = mix === COPY && across === 4;
  if (isPlain && bytes === stride && down === stride) memory.copy(to, from, bytes * rows);
  else if (isPlain && abs(to - from) < bytes) {
    // A row overlaps its own source.
    for (; rows > 0; rows--, to += stride, from += down) memory.copy(to, from, bytes);
  } else if (isPlain && bytes >= 32) copyRows(to, stride, from, down, bytes, rows);
  else if (mix <= SOLID) gatherRows(to, stride, from, across, down, bytes, rows, mix === SOLID ? 0xff000000 : 0);
  else if (mix === KEYED) keyRows(to, stride, from, across, down, bytes, rows);
  else blendRows(mix, to, stride, from, across, down, bytes, rows);
}

export function copyAll(mix: i32, stride: i32, down: i32, list: i32, end: i32): void {
  for (; list < end; list += 16) {
    copy(mix, load<i32>(list), stride, load<i32>(list, 4), 1, down, load<i32>(list, 8), load<i32>(list, 12));
  }
}

export function wash(mix: i32, to: i32, stride: i32, from: i32, down: i32, columns: i32, rows: i32, alpha: i32): void {
  const keep = (alpha << 24) | 0xffffff;
  for (; rows > 0; rows--, to += 4 * stride, from += 4 * down) {
    let start = from;
    const end = from + 4 * columns;
    while (start <= end - 16 && !v128.any_true(v128.load(start))) start += 16;
    let at = start;
    for (; at <= end - 16; at += 16) v128.store(at, v128.and(v128.load(at), i32x4.splat(keep)));
    for (; at < end; at += 4) store<i32>(at, load<i32>(at) & keep);
    blendRows(mix, to + start - from, 0, start, 4, 0, end - start, 1);
    memory.fill(start, 0, end - start);
  }
}
