import { Handset, type HandsetOptions } from "../handset/Handset.ts";
import type { TimedInput } from "../handset/Input.ts";
import type { Profile } from "../handset/Profile.ts";
import { hashPixels } from "../handset/screen.ts";
import type { Suite } from "../midp/Suite.ts";
import { Surface } from "../raster/Surface.ts";

export type RunOptions = Omit<HandsetOptions, "device" | "storage">;

/** The screen is compared this often. */
export const SAMPLE_MS = 50;

/** One phone going through a list of inputs. An input at some time comes after the look at the screen at that time. */
export class Run {
  readonly handset: Handset;
  private next = 0;
  private hashed = { frames: -1, hash: "" };

  constructor(
    readonly profile: Profile,
    options: RunOptions,
    private readonly inputs: readonly TimedInput[] = [],
  ) {
    this.handset = new Handset({ ...options, device: profile });
  }

  launch(suite: Suite): this {
    this.handset.launch(suite);
    return this;
  }

  advanceTo(time: number): this {
    const { handset, inputs } = this;
    for (; this.next < inputs.length && inputs[this.next].time < time; this.next++) {
      handset.advance(inputs[this.next].time - handset.time);
      handset.send(inputs[this.next].input);
    }
    handset.advance(time - handset.time);
    return this;
  }

  /** Equal for equal frames of the MIDlet's. */
  get frameHash(): string {
    const { frames, front } = this.handset.phone.ui.painter;
    if (frames !== this.hashed.frames) {
      const { height } = this.handset.canvas;
      const rows = new Surface(front.width, height, front.pixels.subarray(0, front.width * height));
      this.hashed = { frames, hash: hashPixels(rows) };
    }
    return this.hashed.hash;
  }

  /** Equal when the player would see the same, the phone's own menus and labels included. */
  get view(): string {
    return this.frameHash + this.handset.phone.ui.lcd.chrome;
  }
}
