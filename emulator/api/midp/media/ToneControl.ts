import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { Control } from "./Control.ts";
import type { Playback } from "./Playback.ts";
import { TAGS, toneClip } from "./toneSequence.ts";

/** `Player.REALIZED`, which cannot be imported from here without a cycle. */
const REALIZED = 200;

export class ToneControl extends Control {
  static readonly SILENCE = TAGS.SILENCE;
  static readonly VERSION = TAGS.VERSION;
  static readonly TEMPO = TAGS.TEMPO;
  static readonly RESOLUTION = TAGS.RESOLUTION;
  static readonly BLOCK_START = TAGS.BLOCK_START;
  static readonly BLOCK_END = TAGS.BLOCK_END;
  static readonly PLAY_BLOCK = TAGS.PLAY_BLOCK;
  static readonly SET_VOLUME = TAGS.SET_VOLUME;
  static readonly REPEAT = TAGS.REPEAT;
  static readonly C4 = 60;

  constructor(private readonly playback: Playback) {
    super();
  }

  setSequence(sequence: ByteArray): void {
    const { playback } = this;
    if (playback.player?.getState() !== REALIZED) {
      throw new IllegalStateException("a sequence cannot be set on a player that is prefetched, started or closed");
    }
    if (!sequence) throw new IllegalArgumentException("the sequence is null");
    playback.load(playback.speaker.share(toneClip(sequence)));
  }
}

declare({
  host: ToneControl,
  java: `interface javax.microedition.media.control.ToneControl extends Control @api(the media API)
    static final byte SILENCE, VERSION, TEMPO, RESOLUTION, BLOCK_START, BLOCK_END, PLAY_BLOCK, SET_VOLUME, REPEAT
    static final byte C4
    void setSequence(byte[])`,
});

declare({
  host: ToneControl,
  java: "private class candybar.media.PhoneToneControl implements ToneControl",
  saved: { version: 1, fields: { playback: "Playback" } },
});
