import { type Activity, Wait } from "../../../kernel/Activity.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { EventQueue } from "../../../kernel/EventQueue.ts";
import { saveAs, saveRecordAs } from "../../../kernel/forms.ts";
import { Kernel } from "../../../kernel/Kernel.ts";
import { Service } from "../../../kernel/Service.ts";
import { MediaException } from "./MediaException.ts";

const MAX_PLAYING = 32;
const MAX_UNDELIVERED_EVENTS = 10_000;
const REMEMBERED_CLIPS = 32;

/** What the speaker needs of a `Playback`. */
interface Sounding {
  readonly endsAt: number;
  endPassIfDue(): void;
  announce(): void;
}

export class PlayerEvents extends EventQueue {
  /** A loop would otherwise fill the memory behind a listener that never returns. */
  post(event: Activity): void {
    if (this.events.length < MAX_UNDELIVERED_EVENTS) super.post(event);
  }
}

/**
 * A phone's sound. It holds only the players that are playing, so one that a game abandons is garbage once it ends.
 * Its thread ends their passes; listeners run on another, so that one which blocks holds up no music.
 */
export class Speaker extends Wait {
  readonly events: EventQueue = new PlayerEvents();
  readonly playing = new Set<Sounding>();
  private readonly recentClips: Clip[] = [];
  private channels = 0;

  constructor(readonly kernel: Kernel) {
    super();
  }

  get reason(): string {
    return "sound";
  }

  /** The threads start with the first player, so a silent MIDlet has none. */
  openChannel(): number {
    if (this.channels === 0) {
      this.kernel.spawn("sound", "system", this);
      this.kernel.spawn("player events", "events", this.events);
    }
    return ++this.channels;
  }

  add(playback: Sounding): void {
    if (this.playing.size >= MAX_PLAYING) throw new MediaException(`${MAX_PLAYING} players are playing already`);
    this.playing.add(playback);
  }

  /** Many games make a new player for every shot. With one clip between them, it is kept and decoded once. */
  share(clip: Clip): Clip {
    const { recentClips } = this;
    const isSame = ({ bytes }: Clip) =>
      bytes.length === clip.bytes.length && bytes.every((byte, at) => byte === clip.bytes[at]);
    const known = recentClips.find(isSame);
    if (!known && recentClips.push(clip) > REMEMBERED_CLIPS) recentClips.shift();
    return known ?? clip;
  }

  readyAt(): number {
    let earliest = Infinity;
    for (const { endsAt } of this.playing) earliest = Math.min(earliest, endsAt);
    return earliest;
  }

  resume(): Activity {
    for (const playback of this.playing) playback.endPassIfDue();
    return this;
  }
}

export const SPEAKER = new Service((kernel) => new Speaker(kernel), { id: "speaker", type: "Speaker" });

saveAs("PlayerEvents", PlayerEvents, { version: 1 });

saveAs("Speaker", Speaker, {
  version: 1,
  fields: { events: "PlayerEvents", playing: "Set<Playback>", recentClips: "List<Clip>", channels: "count" },
  derived: () => ({ kernel: Kernel.current() }),
});

saveRecordAs<Clip>("Clip", {
  version: 2,
  fields: { format: "'midi'|'smaf'|'wav'|'amr'|'mp3'", bytes: "Uint8Array", durationMs: "finite" },
  // Version 2 only added a format.
  upgrade: () => {},
  check: ({ durationMs }) => durationMs >= 0,
});
