import { SPEAKER } from "../../api/midp/media/Speaker.ts";
import type { Suite } from "../../api/midp/Suite.ts";
import type { Handset, HandsetOptions } from "../../handset/Handset.ts";
import type { Input } from "../../handset/session/Input.ts";
import { RewindableSession } from "../../handset/session/RewindableSession.ts";
import { openState, requireSavable } from "../../handset/state/states.ts";
import { bidFarewell } from "../phone/farewell.ts";
import type { LiveRun, RunHost } from "../phone/LiveRun.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { RealTimePacer } from "../phone/RealTimePacer.ts";
import type { SavesOwner } from "../storage/BrowserStorage.ts";
import { capture } from "./capture.ts";
import { type Ender, Progress } from "./Progress.ts";
import type { Capture, Motion, StateControls } from "./protocol.ts";
import { Rewinder } from "./Rewinder.ts";
import type { Slot } from "./SlotStore.ts";

/** Also the most that a launch has to replay after a tab has died. */
const AUTOSAVE_MS = 10_000;

/** A JAR that plays in real time inside the Worker, and can be saved, loaded and rewound. */
export class SavableRun implements LiveRun, StateControls {
  readonly states: StateControls = this;
  #session: RewindableSession;
  /** Missing while the clock is frozen or runs backwards. */
  #pacer: RealTimePacer | undefined;
  #rewinder: Rewinder | undefined;
  #autosaving: ReturnType<typeof setInterval> | undefined;
  /** The page's call, which outlasts a jump to a moment with none. */
  #isOnCall = false;
  #isClosed = false;
  #isFast = false;
  /** Who has ended the game. Its place is that of the moment before. */
  #endedBy: Ender | undefined;
  #isBranched = false;

  static async open(suite: Suite, owner: SavesOwner, options: HandsetOptions, host: RunHost): Promise<SavableRun> {
    const progress = new Progress(requireSavable(suite), owner, host.storage, (problem) => {
      host.page.saving("place", problem ? { message: problem } : undefined);
      if (!problem) host.page.placed();
    });
    await progress.open();
    try {
      return new SavableRun(suite, { ...options, storage: progress.records }, progress, host);
    } catch (error) {
      await progress.abandon();
      throw error;
    }
  }

  private constructor(
    private readonly suite: Suite,
    private readonly options: HandsetOptions,
    private readonly progress: Progress,
    private readonly host: RunHost,
  ) {
    this.#session = this.#newSession(options);
    this.#session.start();
  }

  get handset(): Handset {
    return this.#session.handset;
  }

  start(): void {
    const { slots, owner, offer } = this.progress;
    this.host.page.jarStarted({ fingerprint: slots.fingerprint, savesKey: owner.savesKey, offer });
    this.#autosaving = setInterval(() => this.progress.isBehind(this.#session) && this.#keepPlace(), AUTOSAVE_MS);
    this.#pace();
  }

  send(input: Input): void {
    const isAboutCall = input.type === "call" || input.type === "hangup";
    if (isAboutCall) this.#isOnCall = input.type === "call";
    if (input.type === "close" || input.type === "open") this.#isClosed = input.type === "close";
    if (input.type === "end") this.#play();
    this.#pacer?.step(() => {
      if (isAboutCall || input.type === "close" || input.type === "end") this.#keepPlace();
      this.#note(input);
      this.#session.send(input);
    });
  }

  fastForward(isOn: boolean): void {
    this.#isFast = isOn;
    this.#pacer?.fastForward(isOn);
  }

  async end(): Promise<void> {
    clearInterval(this.#autosaving);
    this.#halt();
    this.#keepPlace();
    this.#note({ type: "end" });
    bidFarewell(this.handset);
    await this.progress.close(this.#session, this.#endedBy);
  }

  move(motion: Motion): void {
    if (motion === "play") {
      this.#play();
      return;
    }
    this.#halt();
    this.#keepPlace();
    this.host.page.hushed();
    if (motion === "rewind") this.#rewinder = new Rewinder(this.#session, (frame) => this.host.page.frame(frame));
    this.#tellBranch();
  }

  startAfresh(): void {
    this.progress.giveUpOffer();
    this.#keepPlace();
  }

  keepSaves(): void {
    if (this.#rewinder) return;
    try {
      this.#session.storage.keepBranch();
    } catch {
      // The storage has said why, and the question stays.
      return;
    }
    this.#keepPlace();
    this.#tellBranch();
  }

  save(): Capture {
    if (this.#rewinder) this.#play();
    return capture(this.handset, this.progress.thumbnail);
  }

  async load(file: Uint8Array, origin: string, slot?: Slot): Promise<void> {
    if (this.#rewinder) this.#play();
    const { device, strict, snapshot } = openState(file, origin, this.suite);
    await loadFaces([device]);
    if (this.#endedBy) throw new Error("the game has ended");
    const session = this.#newSession({ ...this.options, device, strict });
    session.resume(snapshot);
    this.#halt();
    this.#session = session;
    this.progress.noteLoad(session, slot);
    this.host.page.hushed();
    this.host.page.switched(device, strict);
    this.#play();
  }

  #newSession(options: HandsetOptions): RewindableSession {
    const session = new RewindableSession(this.suite, options);
    session.takesKeyframes = true;
    session.handset.trace.listen((event) => {
      if (session !== this.#session || this.#rewinder) return;
      // Some games quit when they are paused, which is not the player's wish.
      const isAway = this.#isOnCall || this.#isClosed;
      if (event.type === "state" && event.to === "destroyed") this.#endedBy ??= isAway ? "phone" : event.by;
      this.host.hear(event);
    });
    return session;
  }

  #halt(): void {
    this.#pacer?.stop();
    this.#rewinder?.finish();
    this.#pacer = this.#rewinder = undefined;
  }

  /** Goes on after a halt, with the page's keys and call instead of those of that moment. */
  #play(): void {
    if (this.#pacer) return;
    this.#halt();
    for (const playback of SPEAKER.of(this.handset.phone).playing) playback.announce();
    this.#session.letGo();
    if (this.handset.inCall !== this.#isOnCall) this.#session.send({ type: this.#isOnCall ? "call" : "hangup" });
    if (this.handset.isClosed !== this.#isClosed) this.#session.send({ type: this.#isClosed ? "close" : "open" });
    this.#keepPlace();
    this.#tellBranch();
    this.#pace();
  }

  #pace(): void {
    this.#pacer = new RealTimePacer(this.#session, () => {
      if (!this.#endedBy) this.progress.noteTime(this.#session);
      this.host.onStep();
    });
    if (this.#isFast) this.#pacer.fastForward(true);
    else this.#pacer.step();
  }

  #keepPlace(): void {
    if (!this.#rewinder && !this.#endedBy) this.progress.keep(this.#session);
  }

  #note(input: Input): void {
    if (this.#endedBy) return;
    this.progress.noteInput(this.#session, input);
    if (input.type === "end") this.#endedBy = "player";
  }

  /** A rewind is always on a branch, so only where it ends counts. */
  #tellBranch(): void {
    const { isBranched } = this.#session.storage;
    if (this.#rewinder || isBranched === this.#isBranched) return;
    this.#isBranched = isBranched;
    this.host.page.branched(isBranched);
  }
}
