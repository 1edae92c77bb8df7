// V8 builds a literal vector afresh at each use, even in a loop. Reading a variable is much quicker.

export let ONE = f32x4.splat(0);
export let HALF = f32x4.splat(0);
/** Adding this leaves a float's nearest integer in its low bits. */
export let ROUNDER = f32x4.splat(0);
export let MOST_SHARE = f32x4.splat(0);
export let INT_ONE = f32x4.splat(0);
export let LANES = f32x4.splat(0);
export let LOW_BYTES = f32x4.splat(0);
export let HALF_BYTE = f32x4.splat(0);
/** Swizzles: from four planes of bytes to four pixels, and from each pixel's alpha to all its bytes. */
export let INTERLEAVING = f32x4.splat(0);
export let ALPHA_SPREADING = f32x4.splat(0);

export function setConstants(): void {
  ONE = f32x4.splat(1);
  HALF = f32x4.splat(0.5);
  ROUNDER = f32x4.splat(12582912);
  MOST_SHARE = f32x4.splat(32767);
  INT_ONE = i32x4.splat(1);
  LANES = i32x4(0, 1, 2, 3);
  LOW_BYTES = i16x8.splat(255);
  HALF_BYTE = i16x8.splat(128);
  INTERLEAVING = i8x16(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
  ALPHA_SPREADING = i8x16(3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15);
}
