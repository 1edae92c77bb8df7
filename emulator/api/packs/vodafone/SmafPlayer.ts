// JBlend's player of whole SMAF files. It plays their sound, and lacks the methods that show their pictures.

import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { Deck } from "../common/Deck.ts";
import { checkRange } from "../common/effects.ts";
import { clipOrSilence, FOR_EVER, soundResource } from "../common/Voice.ts";

const STATES = { NO_DATA: 0, READY: 1, PLAYING: 2, PAUSED: 3, ERROR: 0x10000 } as const;

type Callback = "playerStateChanged" | "playerRepeated";
type MediaPlayerListener = Record<Callback, (player: SmafPlayer) => Outcome>;

class SmafData {
  clip: Clip | undefined;

  constructor(source?: string | ByteArray) {
    if (source !== undefined) this.setData(typeof source === "string" ? soundResource(source) : source);
  }

  setData(data: ByteArray): void {
    this.clip = clipOrSilence(notNull(data, "the data"), "A SmafData");
  }
}

class SmafPlayer extends Deck {
  private readonly listeners = new Set<MediaPlayerListener>();
  private hasData = false;
  private volume = 127;

  constructor(data?: SmafData | ByteArray) {
    super("JBlend SMAF");
    if (data !== undefined) this.setData(data instanceof SmafData ? data : new SmafData(data));
  }

  getState(): number {
    if (!this.hasData) return STATES.NO_DATA;
    return this.isPlaying ? STATES.PLAYING : this.isPaused ? STATES.PAUSED : STATES.READY;
  }

  setData(data: SmafData): void {
    if (this.hasData) this.requireReady();
    this.load(notNull(data, "the data").clip);
    this.hasData = true;
  }

  play(times: number | boolean = false): void {
    this.requireReady();
    this.begin(typeof times === "number" ? checkRange(times, 1, 255, "the count") : times ? FOR_EVER : 1);
    this.report("playerStateChanged");
  }

  stop(): void {
    if (this.isPlaying || this.isPaused) this.report("playerStateChanged");
    this.halt();
  }

  pause(): void {
    if (this.hold()) this.report("playerStateChanged");
  }

  resume(): void {
    if (this.release()) this.report("playerStateChanged");
  }

  getCurrent(): number {
    if (!this.hasData) throw new IllegalStateException("the player has no data");
    return Math.round((this.voice?.mediaTime ?? 0) / 1000);
  }

  seek(ms: number): void {
    this.requireReady();
    this.voice?.seek(ms * 1000);
  }

  getVolume(): number {
    return this.volume;
  }

  setVolume(volume: number): void {
    this.volume = checkRange(volume, 0, 127, "the volume");
    this.setLevel((volume * 100) / 127);
  }

  addMediaPlayerListener(listener: MediaPlayerListener | null): void {
    if (listener) this.listeners.add(listener);
  }

  removeMediaPlayerListener(listener: MediaPlayerListener): void {
    this.listeners.delete(listener);
  }

  endPass(isRepeating: boolean): void {
    this.report(isRepeating ? "playerRepeated" : "playerStateChanged");
  }

  private report(callback: Callback): void {
    for (const listener of this.listeners) this.notify(new MethodCall(listener, callback, this));
  }

  private requireReady(): void {
    if (this.getState() !== STATES.READY) throw new IllegalStateException("the player is not ready");
  }
}

const MEDIA = "com.jblend.media";

declare({
  java: `abstract class ${MEDIA}.MediaData @api(vodafone)
    abstract void setData(byte[])`,
});

declare({
  java: `interface ${MEDIA}.MediaPlayerListener @api(vodafone)
    void playerStateChanged(MediaPlayer) @callback
    void playerRepeated(MediaPlayer) @callback`,
});

const PLAYER_METHODS = [
  `void setData(${MEDIA}.MediaData) @clock`,
  ...["play()", "play(boolean)", "play(int)", "stop()", "pause()", "resume()"].map((call) => `void ${call} @clock`),
  "int getState() @clock",
  `void addMediaPlayerListener(${MEDIA}.MediaPlayerListener)`,
  `void removeMediaPlayerListener(${MEDIA}.MediaPlayerListener)`,
];

declare({
  host: STATES,
  java: `abstract class ${MEDIA}.MediaPlayer @api(vodafone)
    ${PLAYER_METHODS.map((line) => `abstract ${line}`).join("\n")}`,
});

declare({
  host: SmafData,
  java: `class ${MEDIA}.smaf.SmafData extends ${MEDIA}.MediaData @api(vodafone)
    new()
    new(String) throws IOException
    new(byte[])
    void setData(byte[])`,
  saved: { version: 1, fields: { clip: "Clip?" } },
});

declare({
  host: SmafPlayer,
  java: `class ${MEDIA}.smaf.SmafPlayer extends ${MEDIA}.MediaPlayer @api(vodafone)
    new()
    new(SmafData)
    new(byte[])
    void setData(SmafData) @clock
    int getCurrent() @clock
    void seek(int) @clock
    int getVolume()
    void setVolume(int)
    ${PLAYER_METHODS.join("\n")}`,
  saved: {
    version: 1,
    fields: { listeners: `Set<${MEDIA}.MediaPlayerListener>`, hasData: "boolean", volume: "0..127" },
  },
});
