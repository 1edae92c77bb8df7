import { Manager, MediaException } from "candybar/midp";
import { hasMidp2 } from "./midpLevel.ts";
import type { Settings } from "./Settings.ts";

/** Notes in order, each a MIDI number (60 is middle C) and a length in ticks. */
export type Tune = readonly (readonly [note: number, ticks: number])[];

const VOLUME = 60;

/** Plays one tune at a time, a note per `playTone`, in step with the game loop. MIDP 1.0 has no tones. */
export class Sound {
  private readonly hasTones = hasMidp2();
  private notes: Tune = [];
  private ticksLeft = 0;

  constructor(
    private readonly settings: Settings,
    private readonly tickMillis: number,
  ) {}

  play(tune: Tune): void {
    this.notes = tune;
    this.ticksLeft = 0;
  }

  stop(): void {
    this.notes = [];
  }

  tick(): void {
    if (this.notes.length === 0 || --this.ticksLeft > 0) return;
    const [note, ticks] = this.notes[0];
    this.notes = this.notes.slice(1);
    this.ticksLeft = ticks;
    if (!this.hasTones || !this.settings.soundOn) return;
    try {
      Manager.playTone(note, ticks * this.tickMillis, VOLUME);
    } catch (error) {
      // The speaker may be busy, and the game is as playable without it.
      if (!(error instanceof MediaException)) throw error;
    }
  }
}
