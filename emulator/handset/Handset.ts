import type { Area } from "../api/midp/device/Device.ts";
import type { Key } from "../api/midp/device/keys.ts";
import { AIR } from "../api/midp/io/Air.ts";
import { MAILBOX, Mailbox } from "../api/midp/io/Mailbox.ts";
import { pushStart, type Start, standbyOf } from "../api/midp/io/Standby.ts";
import { LCD } from "../api/midp/lcdui/system/Lcd.ts";
import { PAINTER } from "../api/midp/lcdui/system/Painter.ts";
import { STAGE } from "../api/midp/lcdui/system/Stage.ts";
import { SPEAKER } from "../api/midp/media/Speaker.ts";
import { LIFECYCLE } from "../api/midp/midlet/Lifecycle.ts";
import type { MIDlet } from "../api/midp/midlet/MIDlet.ts";
import { RunningPhone } from "../api/midp/RunningPhone.ts";
import { MemoryStorage, type RecordStorage } from "../api/midp/rms/RecordStorage.ts";
import { RECORD_STORES } from "../api/midp/rms/RecordStores.ts";
import type { Suite } from "../api/midp/Suite.ts";
import { type Consent, PERMISSIONS } from "../api/midp/security/Permissions.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { Trace } from "../kernel/Trace.ts";
import type { MidletState } from "../kernel/TraceEvent.ts";
import type { Surface } from "../raster/Surface.ts";
import { atOwnSpeed } from "./profile/atOwnSpeed.ts";
import type { Profile } from "./profile/Profile.ts";
import { type RunError, RunLog, type SentMessage } from "./RunLog.ts";
import { asSeenOn, crop, hashPixels } from "./screen.ts";
import { applyInput, describeInput, type Input } from "./session/Input.ts";
import { Session } from "./session/Session.ts";
import { parseScript, TAP_MS } from "./session/script.ts";
import { isSavable, type SavableSuite, type Snapshot } from "./state/Snapshot.ts";
import { World } from "./World.ts";

export interface HandsetOptions {
  readonly device: Profile;
  /** Decides what `new Random()` gives. */
  readonly seed?: number;
  /** The date at each launch, in milliseconds since 1970. */
  readonly epoch?: number;
  /** Minutes by which local time is ahead of UTC. */
  readonly utcOffset?: number;
  /** Whether the profile's limits bite, as on the real phone, or are only reported. */
  readonly strict?: boolean;
  /** Without it, record stores last as long as this handset. */
  readonly storage?: RecordStorage;
  /** Without it there is no signal, and nobody is asked about the memory card. */
  readonly consent?: Consent;
}

/** What a MIDlet class lacks to be a suite. */
export interface SuiteParts {
  readonly attributes?: Readonly<Record<string, string>>;
  /** By path from the root, such as `/digits.png`. */
  readonly resources?: Readonly<Record<string, Uint8Array>>;
}

export const DEFAULT_EPOCH = Date.UTC(2006, 9, 12, 12);

const notLaunched = () => new Error("No MIDlet is running: call launch() first");

/** One phone with no screen of its own. Time stands still until `advance` is called. */
export class Handset {
  readonly profile: Profile;
  readonly trace = new Trace();
  private readonly storage: RecordStorage;
  /** @internal */
  running: RunningPhone | undefined;
  private world: World<Handset> | undefined;
  private log = new RunLog();
  private elapsed = 0;
  private revisionBase = 0;

  constructor(private readonly options: HandsetOptions) {
    const { device, storage = new MemoryStorage() } = options;
    this.profile = device;
    this.storage = storage;
    this.trace.listen((event) => this.log.read(event));
  }

  /** Starts a MIDlet at time 0. One that is still running is dropped with no callback. */
  launch(suite: Suite): void;
  launch(midletClass: new () => MIDlet, parts?: SuiteParts): void;
  launch(what: Suite | (new () => MIDlet), parts: SuiteParts = {}): void {
    const phone = this.newPhone(typeof what === "function" ? suiteOf(what, parts) : what);
    this.start(phone);
    this.adopt(phone);
    this.beginLog(0);
    this.advance(0);
  }

  /** @internal Takes the place of the running phone with a saved one. If that fails, or `alongside` does, the running one goes on. */
  resume(suite: SavableSuite, snapshot: Snapshot, alongside?: () => void): void {
    const phone = this.newPhone(suite);
    try {
      restoreInto(phone, suite, snapshot);
      alongside?.();
    } catch (error) {
      if (this.running) this.trace.attach(this.running);
      throw error;
    }
    this.adopt(phone);
    this.beginLog(snapshot.time);
    if (!this.world) AIR.peek(phone)?.notice("none");
    for (const playback of SPEAKER.of(phone).playing) playback.announce();
  }

  private newPhone(suite: Suite, settings: Omit<HandsetOptions, "device"> = this.options): RunningPhone {
    const { seed = 0, epoch = DEFAULT_EPOCH, utcOffset = 0, strict = false } = settings;
    const { profile, trace, storage } = this;
    // Only a JAR is charged for its computing, so only a JAR can be held to the real speed.
    const device = strict && isSavable(suite) ? atOwnSpeed(profile) : profile;
    const phone = new RunningPhone({ device, suite, storage, trace, seed, epoch, utcOffset, strict });
    if (this.options.consent) PERMISSIONS.of(phone).adopt(this.options.consent);
    return phone;
  }

  private start(phone: RunningPhone): void {
    this.world?.welcome(this, phone);
    phone.start();
  }

  private adopt(phone: RunningPhone): void {
    const nextRevision = this.running ? this.lcdRevision + 1 : 0;
    this.running = phone;
    this.revisionBase = nextRevision - LCD.of(phone).revision;
  }

  private beginLog(time: number): void {
    this.log = new RunLog();
    this.elapsed = time;
  }

  /** Puts another handset in range, and on the same clock: to advance either is to advance both. Launch it afterwards. */
  pairWith(other: Handset): void {
    if (other === this || this.world || other.world) throw new Error("A handset can be paired with one other");
    other.running = undefined;
    this.world = other.world = new World<Handset>(this, other);
  }

  /** Each goes on alone. */
  unpair(): void {
    for (const handset of this.world ? [this.world.first, this.world.second] : []) {
      handset.world = undefined;
      if (handset.running) AIR.of(handset.running).notice("none");
    }
  }

  /** The handset that it is paired with. */
  get other(): Handset | undefined {
    return this.world?.first === this ? this.world.second : this.world?.first;
  }

  /** Lets `ms` of virtual time pass. */
  advance(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) throw new RangeError(`cannot advance by ${ms} ms`);
    if (!this.running) throw notLaunched();
    if (this.world) this.world.advance(ms);
    else this.runFor(ms);
  }

  /** @internal */
  runFor(ms: number): void {
    this.elapsed += ms;
    while (this.running) {
      const { running, time } = this;
      running.runUntil(time);
      const standby = standbyOf(running);
      if (!standby?.isArmed) return;
      running.clock.idleUntil(Math.min(time, standby.time));
      if (standby.time > time) return;
      this.wake(standby);
    }
  }

  /** An alarm or a message starts a MIDlet afresh, and the run goes on. */
  private wake(start: Start): void {
    const { phone: old, trace } = this;
    const { events } = trace;
    const phone = this.newPhone(old.suite, old);
    trace.recall(events);
    RECORD_STORES.of(phone).takeOver(RECORD_STORES.of(old));
    PERMISSIONS.of(phone).keepWithin(PERMISSIONS.of(old));
    AIR.set(phone, AIR.of(old));
    MAILBOX.set(phone, new Mailbox(MAILBOX.of(old).letters));
    pushStart(phone, start);
    this.start(phone);
    this.adopt(phone);
  }

  /** Applies an input now, and runs whatever it sets off at once. */
  send(input: Input): void {
    if (input.isForOther) {
      if (!this.other) throw new RangeError("there is no other phone to send that to");
      this.other.send({ ...input, isForOther: undefined });
      return;
    }
    if (this.trace.wantsActivity) this.trace.record({ type: "input", input: describeInput(this.phone, input) });
    applyInput(this.phone, input);
    this.advance(0);
  }

  keyDown(key: Key): void {
    this.send({ type: "keyDown", key });
  }

  keyUp(key: Key): void {
    this.send({ type: "keyUp", key });
  }

  /** Holds a key down while `holdMs` pass. */
  press(key: Key, holdMs = TAP_MS): void {
    this.keyDown(key);
    this.advance(holdMs);
    this.keyUp(key);
  }

  /** Types or pastes into the text field that has the focus. `\b` is Backspace. */
  type(text: string): void {
    this.send({ type: "text", text });
  }

  /** Starts an incoming call. */
  call(): void {
    this.send({ type: "call" });
  }

  hangUp(): void {
    this.send({ type: "hangup" });
  }

  /** Presses the red key. */
  end(): void {
    this.send({ type: "end" });
  }

  /** Plays a key script, whose times count from now, for `ms` or else to its last input. */
  play(script: string, ms?: number): void {
    const session = new Session(this);
    const inputs = parseScript(script);
    session.schedule(inputs);
    session.advanceTo(this.time + (ms ?? inputs.at(-1)?.time ?? 0));
  }

  /** Runs code that uses the MIDP API as though the MIDlet had, except that it cannot block. */
  evaluate<Result>(action: () => Result): Result {
    return this.phone.enter(action);
  }

  get state(): MidletState {
    return LIFECYCLE.of(this.phone).state;
  }

  /** Whether the MIDlet has ended, and an alarm or a message could start one again. */
  get isOnStandby(): boolean {
    return standbyOf(this.phone)?.isArmed ?? false;
  }

  get inCall(): boolean {
    return LIFECYCLE.of(this.phone).inCall;
  }

  /** Whether the flip is shut. */
  get isClosed(): boolean {
    return LIFECYCLE.of(this.phone).isClosed;
  }

  get midlet(): MIDlet | undefined {
    return LIFECYCLE.of(this.phone).midlet as MIDlet | undefined;
  }

  /** Virtual milliseconds since launch. */
  get time(): number {
    return Math.floor(this.elapsed);
  }

  /** The time at which something is next due: `Infinity` if the phone only waits for input. */
  get nextWake(): number {
    return this.world?.nextWakeFor(this) ?? this.ownWake;
  }

  /** @internal */
  get ownWake(): number {
    const { running } = this;
    return running ? (standbyOf(running)?.time ?? running.nextWake()) : Infinity;
  }

  get frames(): number {
    return PAINTER.of(this.phone).frames;
  }

  get stdout(): string {
    return this.log.stdout;
  }

  get errors(): readonly RunError[] {
    return this.log.errors;
  }

  /** The messages that it has sent, wherever they went. */
  get outbox(): readonly SentMessage[] {
    return this.log.outbox;
  }

  /** Where the current Displayable lies on the LCD. */
  get canvas(): Area {
    return STAGE.of(this.phone).area;
  }

  /** Changes whenever `lcd()` may have. */
  get lcdRevision(): number {
    return this.revisionBase + LCD.of(this.phone).revision;
  }

  /** The whole LCD, in the colours that it can show. */
  lcd(): Surface {
    const surface = this.evaluate(() => LCD.of(this.phone).compose());
    return asSeenOn(this.profile.screen, surface);
  }

  /** The Canvas area of the LCD. */
  screenshot(): Surface {
    return crop(this.lcd(), this.canvas);
  }

  /** Equal for equal screenshots. */
  get screenHash(): string {
    return hashPixels(this.screenshot());
  }

  /** @internal The run itself, for the layers above that study it. */
  get phone(): RunningPhone {
    if (!this.running) throw notLaunched();
    return this.running;
  }
}

function restoreInto(phone: RunningPhone, { saving }: SavableSuite, snapshot: Snapshot): void {
  try {
    phone.enter(() => saving.restore(phone, snapshot));
  } catch (error) {
    throw new BadInput(`the saved state cannot be restored: ${(error as Error).message}`);
  }
}

/** @internal */
export function suiteOf(midletClass: new () => MIDlet, { attributes, resources = {} }: SuiteParts): Suite {
  return {
    attributes: new Map(Object.entries({ "MIDlet-Name": midletClass.name, "MIDlet-Vendor": "Unknown", ...attributes })),
    resources: new Map(Object.entries(resources).map(([path, bytes]) => [path.replace(/^\//, ""), bytes])),
    jarSize: Object.values(resources).reduce((total, bytes) => total + bytes.length, 0),
    createMIDlet: () => void new midletClass(),
  };
}
