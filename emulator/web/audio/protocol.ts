import type { Pcm } from "../../audio/Pcm.ts";
import type { Clip } from "../../kernel/Clip.ts";

/** What the page asks of the sound Worker. `decode` and `render` are answered with a `Pcm`. */
export type Question =
  | { type: "decode"; clip: Clip }
  | { type: "open"; stream: number; clip: Clip; sampleRate: number; positionMs: number }
  | { type: "render"; stream: number; seconds: number }
  | { type: "close"; stream: number }
  | { type: "check-sound-font"; file: Blob };

export type Answer = { id: number; pcm?: Pcm; error?: string } | { warning: string };
