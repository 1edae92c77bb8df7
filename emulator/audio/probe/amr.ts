export const AMR_TAG = "#!AMR\n";

const FRAME_MS = 20;

/** By frame type. The other types are a header byte alone. */
const FRAME_SIZES = [13, 14, 16, 18, 20, 21, 27, 32, 6];

export function amrDuration(bytes: Uint8Array): number {
  let frames = 0;
  for (let at = AMR_TAG.length; at < bytes.length; ) {
    at += FRAME_SIZES[(bytes[at] >> 3) & 15] ?? 1;
    if (at <= bytes.length) frames++;
  }
  return frames * FRAME_MS;
}
