import { BadSound } from "../../../audio/probe/BadSound.ts";
import { probe } from "../../../audio/probe/probe.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { MediaException } from "../../midp/media/MediaException.ts";
import { Playback } from "../../midp/media/Playback.ts";
import { SPEAKER } from "../../midp/media/Speaker.ts";

export const FOR_EVER = -1;

/** Plays a maker's sound. A phone has one voice of each kind, so starting one stops the last. */
export class Voice extends Playback {
  constructor(
    readonly kind: string,
    clip: Clip,
  ) {
    const speaker = SPEAKER.current();
    super(undefined, speaker, speaker.share(clip));
  }

  static stopKind(kind: string): void {
    for (const other of SPEAKER.current().playing) if (other instanceof Voice && other.kind === kind) other.stop();
  }

  playFromStart(passes: number): void {
    this.stop();
    this.loop(passes);
    this.seek(0);
    this.start();
  }

  start(): void {
    if (this.isPlaying) return;
    Voice.stopKind(this.kind);
    try {
      super.start();
    } catch (error) {
      // These APIs stay silent when the phone can play no more.
      if (!(error instanceof MediaException)) throw error;
    }
  }
}

/** A sound file of any format that the phone knows, whatever the game calls it. */
export function readClip(data: ByteArray): Clip {
  try {
    return probe(Uint8Array.from(data));
  } catch (error) {
    throw error instanceof BadSound ? new IllegalArgumentException(error.message) : error;
  }
}

saveAs("Voice", Voice, { version: 1, fields: { kind: "string" } });
