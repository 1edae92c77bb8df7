import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { asInt, asLong } from "../../cldc/arguments.ts";
import type { Control, Controllable } from "./Control.ts";
import { CONTENT_TYPES } from "./contentTypes.ts";
import { Playback } from "./Playback.ts";
import { type ListenerOf, PLAYER_EVENTS } from "./playerEvents.ts";
import type { Speaker } from "./Speaker.ts";
import { ToneControl } from "./ToneControl.ts";
import { VolumeControl } from "./VolumeControl.ts";

const CONTROL_PACKAGE = /^(javax\.microedition|com\.siemens\.mp)\.media\.control\./;

/** Plays one sound. `Manager.createPlayer` makes it, and none of its methods blocks. */
export class Player implements Controllable {
  static readonly CLOSED = 0;
  static readonly UNREALIZED = 100;
  static readonly REALIZED = 200;
  static readonly PREFETCHED = 300;
  static readonly STARTED = 400;
  static readonly TIME_UNKNOWN = -1;

  protected readonly playback: Playback;
  protected readonly controls = new Map<string, Control>();
  /** The state whenever it is neither playing nor closed. */
  private readiness: number = Player.UNREALIZED;

  constructor(
    speaker: Speaker,
    private readonly contentType: string,
    clip?: Clip,
    Kind = Playback,
  ) {
    this.playback = new Kind(this, speaker, clip);
    this.controls.set("VolumeControl", new VolumeControl(this.playback));
    if (contentType === CONTENT_TYPES.tones) this.controls.set("ToneControl", new ToneControl(this.playback));
  }

  realize(): void {
    this.requireOpen();
    this.readiness = Math.max(this.readiness, Player.REALIZED);
  }

  prefetch(): void {
    this.requireOpen();
    this.readiness = Player.PREFETCHED;
  }

  start(): void {
    this.prefetch();
    this.playback.start();
  }

  stop(): void {
    this.requireOpen();
    this.playback.stop();
  }

  deallocate(): void {
    this.stop();
    this.readiness = Math.min(this.readiness, Player.REALIZED);
  }

  close(): void {
    const { playback } = this;
    if (playback.isClosed) return;
    playback.isClosed = true;
    playback.silence();
    playback.load(undefined);
    playback.tell(PLAYER_EVENTS.CLOSED, null);
  }

  getState(): number {
    this.playback.poll();
    if (this.playback.isClosed) return Player.CLOSED;
    return this.playback.isPlaying ? Player.STARTED : this.readiness;
  }

  setMediaTime(now: number | bigint): number {
    this.requireRealized();
    return this.playback.seek(asLong(now, "Player.setMediaTime"));
  }

  getMediaTime(): number {
    this.requireOpen();
    this.playback.poll();
    return this.playback.mediaTime;
  }

  getDuration(): number {
    this.requireOpen();
    return this.playback.duration;
  }

  getContentType(): string {
    this.requireRealized();
    return this.contentType;
  }

  setLoopCount(count: number): void {
    this.requireOpen();
    if (this.playback.isPlaying) throw new IllegalStateException("the player is started");
    const passes = asInt(count, "Player.setLoopCount");
    if (passes === 0 || passes < -1) throw new IllegalArgumentException("the loop count must be positive, or -1");
    this.playback.loop(passes);
  }

  addPlayerListener(playerListener: ListenerOf<Player> | null): void {
    this.requireOpen();
    if (playerListener) this.playback.listeners.add(playerListener);
  }

  removePlayerListener(playerListener: ListenerOf<Player> | null): void {
    this.requireOpen();
    if (playerListener) this.playback.listeners.delete(playerListener);
  }

  getControls(): Control[] {
    this.requireRealized();
    return [...new Set(this.controls.values())];
  }

  getControl(controlType: "VolumeControl"): VolumeControl;
  getControl(controlType: "ToneControl"): ToneControl | null;
  getControl(controlType: string): Control | null;
  getControl(controlType: string): Control | null {
    this.requireRealized();
    if (typeof controlType !== "string") throw new IllegalArgumentException("the control type is null");
    return this.controls.get(controlType.replace(CONTROL_PACKAGE, "")) ?? null;
  }

  private requireOpen(): void {
    if (this.playback.isClosed) throw new IllegalStateException("the player is closed");
  }

  private requireRealized(): void {
    this.requireOpen();
    if (this.readiness === Player.UNREALIZED) throw new IllegalStateException("the player is not realized yet");
  }
}

declare({
  host: Player,
  java: `interface javax.microedition.media.Player extends Controllable @api(the media API)
    static final long TIME_UNKNOWN
    void realize() throws MediaException
    void prefetch() throws MediaException
    void deallocate()
    void close()
    long getDuration()
    String getContentType()
    void setLoopCount(int)
    void addPlayerListener(PlayerListener)
    void removePlayerListener(PlayerListener)
    void start() throws MediaException @clock
    void stop() throws MediaException @clock
    long setMediaTime(long) throws MediaException @clock
    long getMediaTime() @clock
    int getState() @clock`,
});

declare({
  host: Player,
  java: "private class candybar.media.PhonePlayer implements Player",
  saved: {
    version: 1,
    fields: { contentType: "string", playback: "Playback", controls: "Map<string, Control>", readiness: "100|200|300" },
  },
});
