import type { Outcome } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { type ListenerOf, PLAYER_EVENTS } from "./playerEvents.ts";
import type { Speaker } from "./Speaker.ts";

/** Even an empty clip takes this long, so that playing it for ever does not spin. */
const SHORTEST_PASS_MS = 10;
/** What asking costs, so that a loop which polls for the end of a sound reaches it. */
const POLL_MICROS = 10;

/** What a playback needs of its `Player`. */
interface PlaybackOwner {
  getState(): number;
}

/** One player's progress through its clip on the virtual clock. Media times are in microseconds. */
export class Playback {
  readonly listeners = new Set<ListenerOf<PlaybackOwner>>();
  level = 100;
  muted = false;
  endsAt = Infinity;
  isClosed = false;
  private readonly channel: number;
  private loopCount = 1;
  private passesDone = 0;
  /** The media time at `startedAt` while playing, and otherwise where playing stopped. */
  protected position = 0;
  private startedAt = 0;
  protected hasEnded = false;

  constructor(
    /** A maker's sound has no Player, and so no listeners. */
    readonly player: PlaybackOwner | undefined,
    readonly speaker: Speaker,
    protected clip: Clip | undefined,
  ) {
    this.channel = speaker.openChannel();
  }

  get isPlaying(): boolean {
    return this.speaker.playing.has(this);
  }

  get duration(): number {
    return Math.round((this.clip?.durationMs ?? 0) * 1000);
  }

  get mediaTime(): number {
    const { position, isPlaying } = this;
    return Math.min(
      isPlaying ? this.mediaAfter(position, (this.now - this.startedAt) * 1000) : position,
      this.duration,
    );
  }

  load(clip: Clip | undefined): void {
    this.clip = clip;
    this.position = this.passesDone = 0;
  }

  loop(count: number): void {
    this.loopCount = count;
    this.passesDone = 0;
  }

  start(): void {
    if (this.isPlaying) return;
    this.speaker.add(this);
    this.moveTo(this.hasEnded ? 0 : this.position);
    this.tell(PLAYER_EVENTS.STARTED, this.position);
  }

  stop(): void {
    if (!this.isPlaying) return;
    this.silence();
    this.tell(PLAYER_EVENTS.STOPPED, this.position);
  }

  /** Stops without telling the listeners. */
  silence(): void {
    this.position = this.mediaTime;
    if (this.speaker.playing.delete(this))
      this.speaker.kernel.trace.record({ type: "sound-stop", channel: this.channel });
  }

  seek(time: number): number {
    return this.moveTo(time);
  }

  protected moveTo(time: number): number {
    const position = Math.max(0, Math.min(time, this.duration));
    this.position = position;
    this.hasEnded = false;
    if (!this.isPlaying) return position;
    this.startedAt = this.now;
    const left = this.heardAt(this.duration) - this.heardAt(position);
    this.endsAt = this.now + Math.max(Math.ceil(left / 1000), SHORTEST_PASS_MS);
    this.announce();
    return position;
  }

  /** Tells the host what is playing, and how far it has got. */
  announce(): void {
    const { channel, heard: clip, volume } = this;
    const positionMs = this.heardAt(this.mediaTime) / 1000;
    if (clip) this.speaker.kernel.trace.record({ type: "sound-start", channel, clip, positionMs, volume });
  }

  /** Comes before a MIDlet is told how far the sound has got. */
  poll(): void {
    if (this.isPlaying) this.speaker.kernel.clock.spend(POLL_MICROS);
    this.endPassIfDue();
  }

  endPassIfDue(): void {
    if (!this.isPlaying || this.now < this.endsAt) return;
    this.tell(PLAYER_EVENTS.END_OF_MEDIA, this.duration);
    if (++this.passesDone !== this.loopCount) {
      this.tell(PLAYER_EVENTS.STARTED, this.seek(0));
      return;
    }
    this.silence();
    this.passesDone = 0;
    this.hasEnded = true;
  }

  announceVolume(): void {
    const { channel, volume } = this;
    if (this.isPlaying) this.speaker.kernel.trace.record({ type: "sound-volume", channel, volume });
  }

  tell(event: string, data: unknown): void {
    for (const listener of this.listeners) {
      this.speaker.events.post(new PlayerUpdate(listener, this, event, data));
    }
  }

  /** The clip as it is to sound. A subclass that changes its speed also changes the two methods below. */
  protected get heard(): Clip | undefined {
    return this.clip;
  }

  /** How far into `heard` a media time is. */
  protected heardAt(mediaTime: number): number {
    return mediaTime;
  }

  protected mediaAfter(position: number, elapsed: number): number {
    return position + elapsed;
  }

  protected get now(): number {
    return this.speaker.kernel.clock.now;
  }

  private get volume(): number {
    return this.muted ? 0 : this.level;
  }
}

export class PlayerUpdate extends MethodCall<"playerUpdate", ListenerOf<PlaybackOwner>> {
  constructor(
    private readonly listener: ListenerOf<PlaybackOwner>,
    private readonly playback: Playback,
    private readonly event: string,
    data: unknown,
  ) {
    super(listener, "playerUpdate", playback.player as PlaybackOwner, event, data);
  }

  /** Listeners answer an end by starting again, which a player closed in the meantime would refuse. */
  protected invoke(): Outcome {
    const isStale = this.event === PLAYER_EVENTS.END_OF_MEDIA && this.playback.isClosed;
    if (!isStale && this.playback.listeners.has(this.listener)) return super.invoke();
  }
}

saveAs("Playback", Playback, {
  version: 1,
  fields: {
    player: "Player?",
    speaker: "Speaker",
    clip: "Clip?",
    listeners: "Set<PlayerListener>",
    level: "0..100",
    muted: "boolean",
    endsAt: "time",
    isClosed: "boolean",
    channel: "count",
    loopCount: "int",
    passesDone: "count",
    position: "whole",
    startedAt: "count",
    hasEnded: "boolean",
  },
});

saveAs("PlayerUpdate", PlayerUpdate, {
  version: 1,
  fields: { playback: "Playback" },
  derived: ({ target, args }) => ({ listener: target, event: args[1] }),
});
