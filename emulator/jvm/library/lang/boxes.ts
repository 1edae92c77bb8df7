import type { Long } from "../../runtime/longs.ts";

/** An instance of one of the classes that wrap a primitive value. Their static members are their Java constants. */
export abstract class Box<Primitive = number> {
  constructor(readonly value: Primitive) {}
}

export class BooleanBox extends Box<boolean> {
  // Frozen, since every phone shares them.
  static readonly TRUE = Object.freeze(new BooleanBox(true));
  static readonly FALSE = Object.freeze(new BooleanBox(false));
}

export class CharacterBox extends Box {
  static readonly MIN_VALUE = 0;
  static readonly MAX_VALUE = 0xffff;
  static readonly MIN_RADIX = 2;
  static readonly MAX_RADIX = 36;
}

export class ByteBox extends Box {
  static readonly MIN_VALUE = -(2 ** 7);
  static readonly MAX_VALUE = 2 ** 7 - 1;
}

export class ShortBox extends Box {
  static readonly MIN_VALUE = -(2 ** 15);
  static readonly MAX_VALUE = 2 ** 15 - 1;
}

export class IntegerBox extends Box {
  static readonly MIN_VALUE = -(2 ** 31);
  static readonly MAX_VALUE = 2 ** 31 - 1;
}

export class LongBox extends Box<Long> {
  static readonly MIN_VALUE = -(2n ** 63n);
  static readonly MAX_VALUE = 2n ** 63n - 1n;
}

export class FloatBox extends Box {
  static readonly MIN_VALUE = 2 ** -149;
  static readonly MAX_VALUE = 2 ** 128 - 2 ** 104;
  static readonly NEGATIVE_INFINITY = -Infinity;
  static readonly POSITIVE_INFINITY = Infinity;
  static readonly NaN = NaN;
}

export class DoubleBox extends Box {
  static readonly MIN_VALUE = Number.MIN_VALUE;
  static readonly MAX_VALUE = Number.MAX_VALUE;
  static readonly NEGATIVE_INFINITY = -Infinity;
  static readonly POSITIVE_INFINITY = Infinity;
  static readonly NaN = NaN;
}
