import { ArrayIndexOutOfBoundsException, Int } from "candybar/midp";

/** Sines from 0° to 90°, in thousandths. */
const SIN: readonly number[] = [
  0, 17, 35, 52, 70, 87, 105, 122, 139, 156, 174, 191, 208, 225, 242, 259, 276, 292, 309, 326, 342, 358, 375, 391, 407,
  423, 438, 454, 469, 485, 500, 515, 530, 545, 559, 574, 588, 602, 616, 629, 643, 656, 669, 682, 695, 707, 719, 731,
  743, 755, 766, 777, 788, 799, 809, 819, 829, 839, 848, 857, 866, 875, 883, 891, 899, 906, 914, 921, 927, 934, 940,
  946, 951, 956, 961, 966, 970, 974, 978, 982, 985, 988, 990, 993, 995, 996, 998, 999, 999, 1000, 1000,
];

/** Tangents from 0° to 89°, in thousandths. */
const TAN: readonly number[] = [
  0, 17, 35, 52, 70, 87, 105, 123, 141, 158, 176, 194, 213, 231, 249, 268, 287, 306, 325, 344, 364, 384, 404, 424, 445,
  466, 488, 510, 532, 554, 577, 601, 625, 649, 675, 700, 727, 754, 781, 810, 839, 869, 900, 933, 966, 1000, 1036, 1072,
  1111, 1150, 1192, 1235, 1280, 1327, 1376, 1428, 1483, 1540, 1600, 1664, 1732, 1804, 1881, 1963, 2050, 2145, 2246,
  2356, 2475, 2605, 2747, 2904, 3078, 3271, 3487, 3732, 4011, 4331, 4705, 5145, 5671, 6314, 7115, 8144, 9514, 11430,
  14301, 19081, 28636, 57290,
];

function sine(index: number): number {
  if (index < 0 || index >= SIN.length) throw new ArrayIndexOutOfBoundsException(String(index));
  return SIN[index];
}

function arctangent(ratio: number): number {
  // A ratio is negative only when it has overflowed, and then the search in the article runs off its table.
  if (ratio < 0) throw new ArrayIndexOutOfBoundsException("-1");
  const angle = TAN.findIndex((tangent) => tangent >= ratio);
  return angle < 0 ? 89 : angle;
}

/** Trigonometry for phones without floating point. Angles are whole degrees, from 0 to 360 inclusive. */
export class Util {
  /** In thousandths. */
  static getSin(alpha: number): number {
    if (alpha <= 90) return sine(alpha);
    if (alpha <= 180) return sine(180 - alpha);
    return Int.neg(alpha <= 270 ? sine(alpha - 180) : sine(360 - alpha));
  }

  /** In thousandths. */
  static getCos(alpha: number): number {
    if (alpha <= 90) return sine(90 - alpha);
    if (alpha <= 180) return Int.neg(sine(alpha - 90));
    return alpha <= 270 ? Int.neg(sine(270 - alpha)) : sine(alpha - 270);
  }

  /** The x of a point turned about the origin. */
  static getX(x: number, y: number, alpha: number): number {
    return Int.div(Int.sub(Int.mul(x, Util.getCos(alpha)), Int.mul(y, Util.getSin(alpha))), 1000);
  }

  /** The y of a point turned about the origin. Unlike `getX`, it rounds each term apart. */
  static getY(x: number, y: number, alpha: number): number {
    return Int.div(Int.mul(x, Util.getSin(alpha)), 1000) + Int.div(Int.mul(y, Util.getCos(alpha)), 1000);
  }

  /** The direction of a vector, measured from +y towards +x. */
  static getAlpha(x: number, y: number): number {
    if (y === 0) return x < 0 ? 270 : 90;
    const angle = arctangent(Int.div(Int.mul(Int.abs(x), 1000), Int.abs(y)));
    if (y > 0) return x < 0 ? 360 - angle : angle;
    return x < 0 ? 180 + angle : 180 - angle;
  }
}
