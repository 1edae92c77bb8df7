import type { Pcm } from "../../audio/Pcm.ts";
import type { Clip } from "../../kernel/Clip.ts";

/** What the page asks of the sound Worker. */
export interface SoundService {
  decode(clip: Clip): Promise<Pcm>;
  /** Starts a MIDI clip, which `render` then gives piece by piece. */
  open(stream: number, clip: Clip, sampleRate: number, positionMs: number): Promise<void>;
  render(stream: number, seconds: number): Pcm | undefined;
  close(stream: number): void;
  /** Throws if the file cannot be played with. */
  checkSoundFont(file: Blob): Promise<void>;
}

export interface SoundListener {
  /** Why the stored SoundFont is not being used. */
  warn(cause: string): void;
}
