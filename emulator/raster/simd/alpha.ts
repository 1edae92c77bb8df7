export function opaque(): v128 {
  return i32x4.splat(0xff000000);
}

/** Each 16-bit lane over 255, to the nearest whole number, in its high byte. */
function over255(products: v128, half: v128): v128 {
  const rounded = i16x8.add(products, half);
  return i16x8.add(rounded, i16x8.shr_u(rounded, 8));
}

/** With two levels, whatever is not opaque is clear. With more, what was in between stays in between. */
export function toLevels(alphas: v128, levels: i32, step: i32): v128 {
  const nearest = i32x4.shr_u(inline.always(over255(i16x8.mul(alphas, i32x4.splat(levels - 1)), i16x8.splat(128))), 8);
  const level = i16x8.min_s(i16x8.max_s(v128.and(nearest, i32x4.splat(255)), i32x4.splat(1)), i32x4.splat(levels - 2));
  const isExtreme = v128.or(i32x4.eq(alphas, i32x4.splat(0)), i32x4.eq(alphas, i32x4.splat(255)));
  return v128.bitselect(alphas, i16x8.mul(level, i32x4.splat(step)), isExtreme);
}

/**
 * Lays four pixels over opaque ones, rounding each channel to the nearest value. A loop passes in the constants, which
 * are slow to make.
 */
export function blend(
  source: v128,
  under: v128,
  alphas: v128,
  low: v128 = i16x8.splat(255),
  half: v128 = i16x8.splat(128),
  solid: v128 = opaque(),
): v128 {
  const share = v128.or(alphas, i32x4.shl(alphas, 16));
  const rest = v128.xor(share, low);
  const redBlue = i16x8.add(i16x8.mul(v128.and(source, low), share), i16x8.mul(v128.and(under, low), rest));
  const green = i16x8.add(i16x8.mul(i16x8.shr_u(source, 8), share), i16x8.mul(i16x8.shr_u(under, 8), rest));
  const lowChannels = i16x8.shr_u(inline.always(over255(redBlue, half)), 8);
  return v128.or(v128.or(lowChannels, v128.andnot(inline.always(over255(green, half)), low)), solid);
}

/** As `blend`, for the first lane alone, over a pixel that may not be opaque. The alpha is not 0. */
export function blendOverAlpha(source: v128, under: v128, alpha: i32): i32 {
  const total = f64(alpha) + f64((i32x4.extract_lane(under, 0) >>> 24) * (255 - alpha)) / 255;
  const color = blend(source, under, i32x4.splat(i32(f64(alpha * 255) / total + 0.5)));
  return (i32(total + 0.5) << 24) | (i32x4.extract_lane(color, 0) & 0xffffff);
}
