// Four pixels at once. Their even and odd bytes are worked on apart, with sixteen bits for each.

import { ALPHA_SPREADING, HALF_BYTE, LOW_BYTES } from "./constants";

export function even(pixels: v128): v128 {
  return v128.and(pixels, LOW_BYTES);
}

export function odd(pixels: v128): v128 {
  return i16x8.shr_u(pixels, 8);
}

export function joined(evens: v128, odds: v128): v128 {
  return v128.or(evens, i16x8.shl(odds, 8));
}

export function over255(products: v128): v128 {
  const raised = i16x8.add(products, HALF_BYTE);
  return i16x8.shr_u(i16x8.add(raised, i16x8.shr_u(raised, 8)), 8);
}

export function modulated(a: v128, b: v128): v128 {
  return joined(over255(i16x8.mul(even(a), even(b))), over255(i16x8.mul(odd(a), odd(b))));
}

function halfMixed(from: v128, to: v128, shares: v128): v128 {
  return over255(i16x8.add(i16x8.mul(to, shares), i16x8.mul(from, v128.xor(shares, LOW_BYTES))));
}

/** Each byte of `shares` says how far to go, of 255. */
export function mixed(from: v128, to: v128, shares: v128): v128 {
  return joined(
    inline.always(halfMixed(even(from), even(to), even(shares))),
    inline.always(halfMixed(odd(from), odd(to), odd(shares))),
  );
}

/** Each pixel's alpha, in all four of its bytes. */
export function alphas(pixels: v128): v128 {
  return i8x16.swizzle(pixels, ALPHA_SPREADING);
}

/** Reads the word at each of four addresses. */
export function gathered(addresses: v128): v128 {
  let words = v128.load32_zero(i32x4.extract_lane(addresses, 0));
  words = v128.load32_lane(i32x4.extract_lane(addresses, 1), words, 1);
  words = v128.load32_lane(i32x4.extract_lane(addresses, 2), words, 2);
  return v128.load32_lane(i32x4.extract_lane(addresses, 3), words, 3);
}

export function scatter(addresses: v128, words: v128): void {
  v128.store32_lane(i32x4.extract_lane(addresses, 0), words, 0);
  v128.store32_lane(i32x4.extract_lane(addresses, 1), words, 1);
  v128.store32_lane(i32x4.extract_lane(addresses, 2), words, 2);
  v128.store32_lane(i32x4.extract_lane(addresses, 3), words, 3);
}
