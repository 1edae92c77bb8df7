// How a copy treats its source's alpha. Both TypeScript and the AssemblyScript in simd/ read this file.

/** Pixels are copied as they are. */
export const COPY = 0;
/** Pixels are made opaque. */
export const SOLID = 1;
/** Only opaque pixels are copied. This and the higher mixes are numbers of alpha levels. */
export const KEYED = 2;
export const BLEND = 256;
/** Added to a number of levels, where the destination may not be opaque. */
export const OVER_ALPHA = 512;
/** Added to a number of levels, so that a clear pixel leaves even the destination's alpha alone. */
export const SPARING = 1024;
