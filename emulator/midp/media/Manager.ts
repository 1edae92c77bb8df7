import { asInt } from "../../cldc/arguments.ts";
import { IllegalArgumentException } from "../../cldc/lang/exceptions.ts";
import { requireApi } from "../../cldc/requireApi.ts";
import { Phone } from "../Phone.ts";

export class Manager {
  /** Plays a MIDI note (69 is the A of 440 Hz) without blocking. The host hears it through the trace. */
  static playTone(note: number, duration: number, volume: number): void {
    requireApi("the media API", "Manager.playTone");
    const member = "Manager.playTone";
    const tone = {
      note: asInt(note, member),
      duration: asInt(duration, member),
      volume: Math.max(0, Math.min(100, asInt(volume, member))),
    };
    if (tone.note < 0 || tone.note > 127) throw new IllegalArgumentException(`note ${note} is not between 0 and 127`);
    if (tone.duration <= 0) throw new IllegalArgumentException("duration must be positive");
    Phone.current().trace.record({ type: "tone", ...tone });
  }
}
