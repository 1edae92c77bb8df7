import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { Deck } from "../common/Deck.ts";
import { clipOrSilence, FOR_EVER, rangeOf, soundResource } from "../common/Voice.ts";

const LOUDEST = 5;

export class MediaPlayer extends Deck {
  private isLooping = false;
  private volume = LOUDEST;

  constructor() {
    super("LG media");
  }

  setMediaLocation(location: string): void {
    this.setMediaSource(soundResource(notNull(location, "the location")));
  }

  setMediaSource(buffer: ByteArray, offset = 0, length = notNull(buffer, "the buffer").length): void {
    this.load(clipOrSilence(rangeOf(notNull(buffer, "the buffer"), offset, length), "A MediaPlayer"));
  }

  isPlayBackLoop(): boolean {
    return this.isLooping;
  }

  setPlayBackLoop(isLooping: boolean): void {
    this.isLooping = isLooping;
    this.voice?.loop(isLooping ? FOR_EVER : 1);
  }

  getVolumeLevel(): string {
    return `${this.volume}`;
  }

  /** Text that is no number changes nothing. */
  setVolumeLevel(text: string | null): void {
    const level = Number.parseInt(text ?? "", 10);
    if (level >= 0) this.volume = Math.min(level, LOUDEST);
    this.setLevel((this.volume * 100) / LOUDEST);
  }

  start(): void {
    this.halt();
    this.begin(this.isLooping ? FOR_EVER : 1);
  }

  stop(): void {
    this.halt();
  }

  pause(): void {
    this.hold();
  }

  resume(): void {
    this.release();
  }
}

declare({
  host: MediaPlayer,
  java: `class mmpp.media.MediaPlayer @api(lg)
    new()
    void setMediaLocation(String) throws IOException
    void setMediaSource(byte[])
    void setMediaSource(byte[], int, int)
    boolean isPlayBackLoop()
    void setPlayBackLoop(boolean)
    String getVolumeLevel()
    void setVolumeLevel(String)
    void start() @clock
    void stop() @clock
    void pause() @clock
    void resume() @clock`,
  saved: { version: 1, fields: { isLooping: "boolean", volume: `0..${LOUDEST}` } },
});
