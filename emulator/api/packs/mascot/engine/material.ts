// What a polygon asks for, with the bits that an MBAC file gives it.

/** Palette index 0 is clear. */
export const KEYED = 0x01;
export const HALF = 0x02;
/** Half, added (0x04) or subtracted (0x06). */
export const BLENDS = 0x06;
export const TWO_SIDED = 0x10;
export const LIT = 0x20;
export const SPHERE_MAPPED = 0x40;
/** With neither of these, a polygon is sorted by its middle. */
export const SORTED_BY_NEAREST = 0x100;
export const SORTED_BY_FURTHEST = 0x200;
