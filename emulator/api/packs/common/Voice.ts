import { BadSound } from "../../../audio/probe/BadSound.ts";
import { ArrayIndexOutOfBoundsException, IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { MediaException } from "../../midp/media/MediaException.ts";
import { Playback } from "../../midp/media/Playback.ts";
import { SPEAKER } from "../../midp/media/Speaker.ts";
import { Phone } from "../../midp/Phone.ts";
import { findResource } from "../../midp/resources.ts";
import { probeAny } from "./soundFile.ts";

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
    return probeAny(Uint8Array.from(data));
  } catch (error) {
    throw error instanceof BadSound ? new IllegalArgumentException(error.message) : error;
  }
}

/** For an API that has no exception for a bad sound, so that games are not ready for one. */
export function clipOrSilence(data: ByteArray, owner: string): Clip | undefined {
  try {
    return readClip(data);
  } catch (error) {
    if (!(error instanceof IllegalArgumentException)) throw error;
    const phone = Phone.current();
    const message = `${owner} will be silent: ${error.message}`;
    if (phone.isFirst(message)) phone.trace.record({ type: "warning", message });
    return undefined;
  }
}

/** By its path, which may come after `resource:`. */
export function soundResource(name: string): ByteArray {
  const bytes = findResource(Phone.current(), name.replace(/^resource:\/*/i, "/"));
  if (!bytes) throw new IOException(`there is no resource "${name}"`);
  return bytes;
}

export function rangeOf(data: ByteArray, offset: number, length: number): ByteArray {
  if (offset >= 0 && length >= 0 && offset + length <= data.length) return data.slice(offset, offset + length);
  throw new ArrayIndexOutOfBoundsException(`${length} bytes from ${offset} are not within an array of ${data.length}`);
}

saveAs("Voice", Voice, { version: 1, fields: { kind: "string" } });
