// Arithmetic that is the same on every processor. Only the bits of a NaN could differ, so a clamp removes those first.

import { HALF, ONE, ROUNDER } from "./constants";

export function rounded(values: v128): v128 {
  return i32x4.sub(f32x4.add(values, ROUNDER), ROUNDER);
}

/** A NaN becomes `least`. */
export function clamped(values: v128, least: v128, most: v128): v128 {
  return f32x4.pmin(f32x4.pmax(least, values), most);
}

export function fraction(values: v128): v128 {
  return clamped(values, f32x4.splat(0), ONE);
}

export function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** A matrix times the three floats at `point`, with no translation. */
export function turned(matrix: i32, point: i32): v128 {
  const x = f32x4.mul(v128.load(matrix), v128.load32_splat(point));
  const xy = plusProduct(x, v128.load(matrix, 16), v128.load32_splat(point, 4));
  return plusProduct(xy, v128.load(matrix, 32), v128.load32_splat(point, 8));
}

export function transformed(matrix: i32, point: i32): v128 {
  return f32x4.add(inline.always(turned(matrix, point)), v128.load(matrix, 48));
}

/** In every lane. */
export function dot(a: v128, b: v128): v128 {
  const products = f32x4.mul(a, b);
  const pairs = f32x4.add(products, v128.shuffle<f32>(products, products, 1, 0, 3, 2));
  return f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1));
}

export function unit(vector: v128): v128 {
  return f32x4.div(vector, f32x4.sqrt(inline.always(dot(vector, vector))));
}

export function twoToThe(exponents: v128): v128 {
  const powers = clamped(exponents, f32x4.splat(-100), f32x4.splat(100));
  const whole = f32x4.nearest(powers);
  const x = f32x4.mul(f32x4.sub(powers, whole), f32x4.splat(<f32>Math.LN2));
  let series = plusProduct(f32x4.splat(1.0 / 6), x, f32x4.splat(1.0 / 24));
  series = plusProduct(HALF, x, series);
  series = plusProduct(ONE, x, series);
  series = plusProduct(ONE, x, series);
  return i32x4.add(series, i32x4.shl(rounded(whole), 23));
}

/** For a base from 0 to 1. Anything to the power of 0 is 1. */
export function power(base: f32, exponent: f32): f32 {
  if (!(base > 0)) return exponent === 0 ? 1 : 0;
  const bits = reinterpret<i32>(base);
  const mantissa = reinterpret<f32>((bits & 0x7fffff) | 0x3f800000);
  const t = (mantissa - 1) / (mantissa + 1);
  const square = t * t;
  const series = t * (1 + square * (1.0 / 3 + square * (0.2 + square * (1.0 / 7 + square * (1.0 / 9)))));
  const logarithm = <f32>((bits >> 23) - 127) + series * <f32>(2 * Math.LOG2E);
  return f32x4.extract_lane(inline.always(twoToThe(f32x4.splat(logarithm * exponent))), 0);
}
