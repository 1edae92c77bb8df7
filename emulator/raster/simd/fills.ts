import { early } from "./early";

/** The last store overlaps the one before, which is quicker than a loop for the odd pixels. */
export function fillRun(start: i32, bytes: i32, colors: v128): void {
  const end = start + bytes;
  if (bytes >= 32) {
    for (let at = start; at < end - 32; at += 32) {
      v128.store(at, colors);
      v128.store(at, colors, 16);
    }
    v128.store(end - 32, colors);
    v128.store(end - 16, colors);
  } else if (bytes >= 16) {
    v128.store(start, colors);
    v128.store(end - 16, colors);
  } else {
    v128.store32_lane(start, colors, 0);
    v128.store32_lane(start + ((bytes >> 1) & 4), colors, 0);
    v128.store32_lane(end - 4, colors, 0);
  }
}

/** A run far longer than this fills only so much and then doubles it, since the engine copies with wider vectors. */
const SEED_BYTES = 2048;

export function fill(to: i32, stride: i32, columns: i32, rows: i32, color: i32): void {
  const colors = early(i32x4.splat(color));
  if (columns === stride) {
    const bytes = 4 * columns * rows;
    let done = bytes < 4 * SEED_BYTES ? bytes : SEED_BYTES;
    fillRun(to, done, colors);
    for (; done < bytes; done += done) memory.copy(to + done, to, min(done, bytes - done));
  } else if (columns >= 8 && columns <= 16) {
    // The commonest width, with no loop in a row.
    for (const last = early(4 * columns - 32); rows > 0; rows--, to += 4 * stride) {
      v128.store(to, colors);
      v128.store(to, colors, 16);
      v128.store(to + last, colors);
      v128.store(to + last, colors, 16);
    }
  } else for (; rows > 0; rows--, to += 4 * stride) inline.always(fillRun(to, 4 * columns, colors));
}
