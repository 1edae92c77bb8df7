import { LCD } from "../api/midp/lcdui/system/Lcd.ts";
import { PAINTER } from "../api/midp/lcdui/system/Painter.ts";
import { STAGE } from "../api/midp/lcdui/system/Stage.ts";
import type { Suite } from "../api/midp/Suite.ts";
import { Handset, type HandsetOptions } from "../handset/Handset.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import type { TimedInput } from "../handset/session/Input.ts";
import { Session } from "../handset/session/Session.ts";
import { isSavable, type Snapshot } from "../handset/state/Snapshot.ts";
import { BadInput } from "../kernel/BadInput.ts";
import type { Source } from "../kernel/Source.ts";

export type RunOptions = Omit<HandsetOptions, "device" | "storage">;

/** The screen is compared this often. */
export const SAMPLE_MS = 50;

/** One phone going through a list of inputs. An input at some time comes after the look at the screen at that time. */
export class Run {
  readonly handset: Handset;
  private session: Session | undefined;
  private hashed = { frames: -1, hash: "" };

  /** `shortcut` gives a snapshot of the same run from no later than the time that is first asked for, if there is one. */
  constructor(
    readonly profile: Profile,
    private readonly suite: Suite,
    private readonly options: RunOptions,
    private readonly inputs: readonly TimedInput[] = [],
    private readonly shortcut?: (time: number) => Snapshot | undefined,
  ) {
    this.handset = new Handset({ ...options, device: profile });
  }

  /** The first call starts the phone, so that its trace can be heard from the start. */
  advanceTo(time: number): this {
    this.session ??= this.start(this.shortcut?.(time));
    this.session.approach(time);
    return this;
  }

  /** Only a JAR has one. */
  snapshot(): Snapshot | undefined {
    const { suite, handset } = this;
    return isSavable(suite) && handset.state !== "destroyed"
      ? suite.saving.capture(handset.phone, handset.time)
      : undefined;
  }

  /** The same moment on a phone of another pace, with no more inputs. Its limits do not bite. */
  copyTo(profile: Profile): Run | undefined {
    const snapshot = this.snapshot();
    const copy = snapshot && new Run(profile, this.suite, { ...this.options, strict: false }, [], () => snapshot);
    return copy?.advanceTo(this.handset.time);
  }

  private start(snapshot: Snapshot | undefined): Session {
    const { handset, suite } = this;
    if (!(snapshot && this.resume(snapshot))) handset.launch(suite);
    return new Session(
      handset,
      this.inputs.filter(({ time }) => time >= handset.time),
    );
  }

  /** Bytecode that breaks the rules of types can run, but its state is refused. */
  private resume(snapshot: Snapshot): boolean {
    try {
      if (isSavable(this.suite)) this.handset.resume(this.suite, snapshot);
      return true;
    } catch (error) {
      if (error instanceof BadInput) return false;
      throw error;
    }
  }

  /** Those that the MIDlet started, and that are still alive. */
  get threadCount(): number {
    return this.handset.phone.threads.filter(({ lane, isAlive }) => lane === "midlet" && isAlive).length;
  }

  /** The line of a JAR that is running. */
  get sourceHere(): Source | undefined {
    return this.handset.phone.suite.locator?.here();
  }

  /** The first of these methods that a JAR's current screen has, each by its name and descriptor. */
  sourceOfScreen(...keys: string[]): Source | undefined {
    const { phone } = this.handset;
    const screen = STAGE.of(phone).current?.displayable;
    return screen && keys.map((key) => phone.suite.locator?.methodOf(screen, key)).find(Boolean);
  }

  /** Equal for equal frames of the MIDlet's. */
  get frameHash(): string {
    const { frames, front } = PAINTER.of(this.handset.phone);
    if (frames !== this.hashed.frames) {
      const { height } = this.handset.canvas;
      this.hashed = { frames, hash: hashRuns(front.pixels, front.width * height) };
    }
    return this.hashed.hash;
  }

  /** Equal when the player would see the same, the phone's own menus and labels included. */
  get view(): string {
    return this.frameHash + LCD.of(this.handset.phone).chrome;
  }
}

/** Hashes only the places where the colour changes, since most of a frame is flat and the lab hashes thousands. */
function hashRuns(pixels: Int32Array, length: number): string {
  let colors = length;
  let places = 0;
  let previous = 0;
  for (let at = 0; at < length; at++) {
    const color = pixels[at] & 0xffffff;
    if (color === previous) continue;
    previous = color;
    colors = Math.imul(colors ^ color, 0x85ebca6b);
    colors ^= colors >>> 15;
    places = Math.imul(places + at + 1, 0xc2b2ae35);
    places ^= places >>> 13;
  }
  return `${colors},${places}`;
}
