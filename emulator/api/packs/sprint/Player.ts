import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import { Int } from "../../cldc/Int.ts";
import { Deck } from "../common/Deck.ts";
import { checkRange, startEffect } from "../common/effects.ts";
import { FOR_EVER } from "../common/Voice.ts";
import type { Sound } from "./sounds.ts";

const EVENTS = {
  AUDIO_DEVICE_UNAVAILABLE: 0,
  END_OF_DATA: 1,
  ERROR: 2,
  STARTED: 3,
  STOPPED: 4,
  PAUSED: 5,
  RESUME: 6,
  PREEMPTED: 7,
} as const;

interface PlayerListener {
  playerUpdate(event: number, sound: Sound | null): Outcome;
}

/** The foreground or the background. */
class Channel extends Deck {
  listener: PlayerListener | null = null;
  private sound: Sound | null = null;

  /** Plays once and then `repeat` times more, or for ever at -1. It gives way to a sound of a higher priority. */
  play(sound: Sound, repeat: number): void {
    notNull(sound, "the sound");
    checkRange(repeat, FOR_EVER, Int.MAX_VALUE, "the repeat count");
    if (this.sound && this.isPlaying) {
      if (this.sound.priority > sound.priority) return;
      this.report(EVENTS.PREEMPTED);
    }
    this.sound = sound;
    this.load(sound.clip);
    this.begin(repeat === FOR_EVER ? FOR_EVER : Math.min(repeat + 1, Int.MAX_VALUE));
    if (sound.vibration > 0) startEffect("vibrate", sound.vibration);
    this.report(this.isPlaying ? EVENTS.STARTED : EVENTS.ERROR);
  }

  stop(): void {
    if (this.isPlaying || this.isPaused) this.report(EVENTS.STOPPED);
    this.halt();
  }

  pause(): void {
    if (this.hold()) this.report(EVENTS.PAUSED);
  }

  resume(): void {
    if (this.release()) this.report(EVENTS.RESUME);
  }

  endPass(isRepeating: boolean): void {
    if (!isRepeating) this.report(EVENTS.END_OF_DATA);
  }

  private report(event: number): void {
    if (this.listener) this.notify(new MethodCall(this.listener, "playerUpdate", event, this.sound));
  }
}

const CHANNELS = new Service(() => [new Channel("Sprint foreground"), new Channel("Sprint background")], {
  id: "sprint channels",
  type: "List<Sprint.Channel>",
});

export class Player {
  static play(sound: Sound, repeat: number): void {
    CHANNELS.current()[0].play(sound, repeat);
  }

  static playBackground(sound: Sound, repeat: number): void {
    CHANNELS.current()[1].play(sound, repeat);
  }

  static stop(): void {
    for (const channel of CHANNELS.current()) channel.stop();
  }

  static pause(): void {
    for (const channel of CHANNELS.current()) channel.pause();
  }

  static resume(): void {
    for (const channel of CHANNELS.current()) channel.resume();
  }

  /** It takes the place of the last. */
  static addPlayerListener(listener: PlayerListener | null): void {
    for (const channel of CHANNELS.current()) channel.listener = listener;
  }
}

export class Vibrator {
  static vibrate(ms: number): void {
    startEffect("vibrate", ms);
  }
}

saveAs("Sprint.Channel", Channel, {
  version: 1,
  fields: { listener: "com.sprintpcs.media.PlayerListener|null", sound: "Sprint.Sound|null" },
});

declare({
  host: EVENTS,
  java: `interface com.sprintpcs.media.PlayerListener @api(sprint)
    void playerUpdate(int, Object) @callback`,
});

declare({
  host: Player,
  java: `class com.sprintpcs.media.Player @api(sprint)
    static void play(Clip, int) @clock
    static void play(DualTone, int) @clock
    static void playBackground(Clip, int) @clock
    static void stop() @clock
    static void pause() @clock
    static void resume() @clock
    static void addPlayerListener(PlayerListener)`,
});

declare({
  host: Vibrator,
  java: `class com.sprintpcs.media.Vibrator @api(sprint)
    static void vibrate(int)`,
});
