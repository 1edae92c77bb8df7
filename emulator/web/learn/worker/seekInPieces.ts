import type { RewindableSession } from "../../../handset/session/RewindableSession.ts";

const PIECE_MS = 2000;

/** Seeks, calling `between` so often that a long replay is not taken for a hang. */
export function seekInPieces(session: RewindableSession, time: number, between: () => void): void {
  session.seek(time, (ms) => {
    for (let left = ms; left > 0; left -= PIECE_MS) {
      session.advance(Math.min(left, PIECE_MS));
      between();
    }
  });
}
