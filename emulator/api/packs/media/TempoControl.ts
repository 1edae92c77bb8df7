import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { Control } from "../../midp/media/Control.ts";
import { RATES, type Sequencer, TEMPOS } from "./Sequencer.ts";

const within = (value: number, { least, most }: typeof RATES) => Math.max(least, Math.min(value, most));

/** It is the player's `RateControl` too. */
export class TempoControl extends Control {
  constructor(private readonly sequencer: Sequencer) {
    super();
  }

  getTempo(): number {
    return this.sequencer.currentTempo;
  }

  setTempo(millitempo: number): number {
    this.sequencer.setTempo(within(millitempo, TEMPOS));
    return this.getTempo();
  }

  getRate(): number {
    return this.sequencer.rate;
  }

  setRate(millirate: number): number {
    this.sequencer.setRate(within(millirate, RATES));
    return this.getRate();
  }

  getMinRate(): number {
    return RATES.least;
  }

  getMaxRate(): number {
    return RATES.most;
  }
}

declare({
  java: `interface javax.microedition.media.control.RateControl extends Control @api(jsr135)
    int setRate(int) @clock
    int getRate()
    int getMaxRate()
    int getMinRate()`,
});

declare({
  java: `interface javax.microedition.media.control.TempoControl extends RateControl @api(jsr135)
    int setTempo(int) @clock
    int getTempo() @clock`,
});

declare({
  host: TempoControl,
  java: "private class candybar.media.PhoneTempoControl implements TempoControl",
  saved: { version: 1, fields: { sequencer: "Sequencer" } },
});
