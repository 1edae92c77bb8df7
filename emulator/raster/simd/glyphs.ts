import { early } from "./early";

// A stamp is its advance, the length of its ink, and then the ink: an x and a y in 16 bits each for every pixel, with
// the last repeated to make a multiple of four.

/** The widest surface whose rows' length in bytes fits a 16-bit lane. */
const WIDEST = 0x1fff;

export function pressGlyphs(
  surface: i32,
  stride: i32,
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
  color: i32,
  x: i32,
  y: i32,
  height: i32,
  list: i32,
  end: i32,
): void {
  const rowsFit = y >= top && y + height <= bottom && stride <= WIDEST;
  const steps = early(i32x4.splat((stride << 18) | 4));
  for (; list < end; list += 4) {
    const stamp = load<i32>(list);
    const advance = load<i32>(stamp);
    const inkEnd = stamp + 8 + 4 * load<i32>(stamp, 4);
    if (rowsFit && x >= left && x + advance <= right) {
      const corner = early(i32x4.splat(surface + 4 * (y * stride + x)));
      for (let ink = stamp + 8; ink < inkEnd; ink += 16) {
        const places = i32x4.add(corner, i32x4.dot_i16x8_s(v128.load(ink), steps));
        store<i32>(i32x4.extract_lane(places, 0), color);
        store<i32>(i32x4.extract_lane(places, 1), color);
        store<i32>(i32x4.extract_lane(places, 2), color);
        store<i32>(i32x4.extract_lane(places, 3), color);
      }
    } else {
      for (let ink = stamp + 8; ink < inkEnd; ink += 4) {
        const column = x + i32(load<i16>(ink));
        const row = y + i32(load<i16>(ink, 2));
        if (column >= left && column < right && row >= top && row < bottom) {
          store<i32>(surface + 4 * (row * stride + column), color);
        }
      }
    }
    x += advance;
  }
}
