import { GIF_FRAME_MS, GifRecorder } from "../../../handset/session/GifRecorder.ts";
import type { Recording } from "../../../handset/session/Recording.ts";
import { RewindableSession } from "../../../handset/session/RewindableSession.ts";
import type { Program } from "../protocol.ts";
import type { Workshop } from "./answers.ts";
import { seekInPieces } from "./seekInPieces.ts";

interface Film {
  program: Program;
  recording: Recording;
  ms: number;
}

/** A GIF of the last `ms` of a recording. */
export function filmRun({ program, recording, ms }: Film, { link, stillAlive }: Workshop): Uint8Array {
  const session = new RewindableSession(link(program), recording, recording);
  const gif = new GifRecorder();
  session.start();
  for (let ago = Math.floor(Math.min(ms, recording.duration) / GIF_FRAME_MS); ago >= 0; ago--) {
    seekInPieces(session, recording.duration - ago * GIF_FRAME_MS, stillAlive);
    gif.add(session.handset.lcd());
  }
  return gif.finish();
}
