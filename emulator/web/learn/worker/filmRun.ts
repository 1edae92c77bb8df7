import type { Suite } from "../../../api/midp/Suite.ts";
import { GIF_FRAME_MS, GifRecorder } from "../../../handset/session/GifRecorder.ts";
import type { Recording } from "../../../handset/session/Recording.ts";
import { RewindableSession } from "../../../handset/session/RewindableSession.ts";
import { seekInPieces } from "./seekInPieces.ts";

/** A GIF of the last `ms` of a recording. */
export function filmRun(suite: Suite, recording: Recording, ms: number, stillAlive: () => void): Uint8Array {
  const session = new RewindableSession(suite, recording, recording);
  const gif = new GifRecorder();
  session.start();
  for (let ago = Math.floor(Math.min(ms, recording.duration) / GIF_FRAME_MS); ago >= 0; ago--) {
    seekInPieces(session, recording.duration - ago * GIF_FRAME_MS, stillAlive);
    gif.add(session.handset.lcd());
  }
  return gif.finish();
}
