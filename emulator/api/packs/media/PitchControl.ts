import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { Control } from "../../midp/media/Control.ts";
import type { Sequencer } from "./Sequencer.ts";

const MOST_PITCH = 24_000;

/** It moves by whole semitones, and leaves the drums alone. */
export class PitchControl extends Control {
  constructor(private readonly sequencer: Sequencer) {
    super();
  }

  getPitch(): number {
    return this.sequencer.semitones * 1000;
  }

  setPitch(millisemitones: number): number {
    this.sequencer.transpose(Math.round(Math.max(-MOST_PITCH, Math.min(millisemitones, MOST_PITCH)) / 1000) | 0);
    return this.getPitch();
  }

  getMinPitch(): number {
    return -MOST_PITCH;
  }

  getMaxPitch(): number {
    return MOST_PITCH;
  }
}

declare({
  java: `interface javax.microedition.media.control.PitchControl extends Control @api(jsr135)
    int setPitch(int) @clock
    int getPitch()
    int getMaxPitch()
    int getMinPitch()`,
});

declare({
  host: PitchControl,
  java: "private class candybar.media.PhonePitchControl implements PitchControl",
  saved: { version: 1, fields: { sequencer: "Sequencer" } },
});
