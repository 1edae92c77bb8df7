// What the module keeps of each vertex and each triangle, as offsets in bytes.

export const CLIP_PLACE = 0;
/** Three vectors that vary across a triangle: the colour, and for each layer s, t, a measure of the texels and a spare. */
export const VARYING = 16;
/** In the first layer's spare lane. */
export const DISTANCE_LANE = 3;
/** x and y as integers, in 256ths of a pixel, then the depth and 1 / w. */
export const SCREEN_PLACE = 64;
/** A bit for each plane of the view that it is outside. */
export const OUTSIDE = 80;
/** Which side it has been lit for, or `UNSHADED`. */
export const SIDE = 84;

export const UNSHADED = -1;
export const NOT_A_PLACE = 128;

/** Planes over the triangle's box. The lanes of each are 1 / w, two corners' weights over their w, and the depth. */
export const AT_CORNER = 0;
export const ACROSS = 16;
export const DOWN = 32;
/** For each varying vector: its value at the first corner, and how the other two differ. */
export const VALUES = 48;
export const VALUE_BYTES = 48;
/** The offset of the box's first pixel. */
export const BOX = 192;
