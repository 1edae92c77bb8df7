import { opaque, toLevels } from "./alpha";
import { early } from "./early";

// These work on whole surfaces, four pixels at a time. The last four may reach into the padding that follows one.

export function leastOpacity(at: i32, count: i32): i32 {
  const end = at + 4 * count;
  store<i64>(end, -1);
  store<i32>(end, -1, 8);
  const one = early(i32x4.splat(1 << 24));
  const aboveOne = early(i32x4.splat(0xfe000000));
  let all = opaque();
  for (; at < end; at += 16) {
    const pixels = v128.load(at);
    // Adding one takes both 255 and 0 to below 2.
    if (v128.any_true(v128.and(i32x4.add(pixels, one), aboveOne))) return 2;
    all = v128.and(all, pixels);
  }
  return i32x4.all_true(all) ? 0 : 1;
}

export function reduceAlpha(at: i32, count: i32, levels: i32): void {
  const step = 255 / (levels - 1);
  for (const end = at + 4 * count; at < end; at += 16) {
    const pixels = v128.load(at);
    const alphas = toLevels(i32x4.shr_u(pixels, 24), levels, step);
    v128.store(at, v128.bitselect(i32x4.shl(alphas, 24), pixels, opaque()));
  }
}

export function repeatTopBits(at: i32, count: i32, redBlueBits: i32, greenBits: i32): void {
  const redBlueLost = early(i32x4.splat((0xff >> redBlueBits) * 0x010001));
  const greenLost = early(i32x4.splat((0xff >> greenBits) << 8));
  for (const end = at + 4 * count; at < end; at += 16) {
    const pixels = v128.load(at);
    const withRedBlue = v128.bitselect(i32x4.shr_u(pixels, redBlueBits), pixels, redBlueLost);
    v128.store(at, v128.bitselect(i32x4.shr_u(pixels, greenBits), withRedBlue, greenLost));
  }
}

export function reduceToTwo(at: i32, count: i32, dark: i32, light: i32): void {
  for (const end = at + 4 * count; at < end; at += 16) {
    const pixels = v128.load(at);
    const redBlue = i32x4.dot_i16x8_s(v128.and(pixels, i16x8.splat(255)), i32x4.splat((77 << 16) | 29));
    const green = i32x4.dot_i16x8_s(i16x8.shr_u(pixels, 8), i32x4.splat(150));
    const isDark = i32x4.lt_s(i32x4.add(redBlue, green), i32x4.splat(128 << 8));
    const colors = v128.bitselect(i32x4.splat(dark), i32x4.splat(light), isDark);
    v128.store(at, v128.or(v128.and(pixels, opaque()), colors));
  }
}
