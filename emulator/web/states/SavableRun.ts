import type { Handset, HandsetOptions } from "../../handset/Handset.ts";
import type { Input } from "../../handset/Input.ts";
import { Session } from "../../handset/Session.ts";
import { openState, requireSavable, saveState } from "../../handset/state/states.ts";
import type { Suite } from "../../midp/Suite.ts";
import type { LiveRun, RunHost } from "../phone/LiveRun.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { RealTimePacer } from "../phone/RealTimePacer.ts";
import { toFrame } from "../phone/toFrame.ts";
import type { Capture, StateQuestion, StateReport, StateRequest } from "./protocol.ts";
import { Rewinder } from "./Rewinder.ts";

const AUTOSAVE_MS = 15_000;

/** A JAR that plays in real time inside the Worker, and can be saved, loaded and rewound. */
export class SavableRun implements LiveRun {
  readonly #fingerprint: string;
  #session: Session;
  /** Missing while the clock is frozen or runs backwards. */
  #pacer: RealTimePacer | undefined;
  #rewinder: Rewinder | undefined;
  #autosaving: ReturnType<typeof setInterval> | undefined;
  #autosavedTime = 0;
  /** The page's call, which outlasts a jump to a moment with none. */
  #isOnCall = false;
  #isFast = false;
  #wasEnded = false;
  #isBranched = false;

  constructor(
    private readonly suite: Suite,
    private readonly options: HandsetOptions,
    private readonly host: RunHost,
  ) {
    this.#fingerprint = requireSavable(suite).saving.fingerprint();
    this.#session = this.#newSession(options);
    this.#session.start();
  }

  get handset(): Handset {
    return this.#session.handset;
  }

  start(): void {
    this.#tell({ type: "started", fingerprint: this.#fingerprint });
    this.#autosaving = setInterval(() => this.#autosave(), AUTOSAVE_MS);
    this.#pace();
  }

  send(input: Input): void {
    if (input.type === "call" || input.type === "end") this.#autosave();
    if (input.type === "call" || input.type === "hangup") this.#isOnCall = input.type === "call";
    if (input.type === "end") {
      this.#wasEnded = true;
      this.#play();
    }
    this.#pacer?.step(() => this.#session.send(input));
  }

  fastForward(isOn: boolean): void {
    this.#isFast = isOn;
    this.#pacer?.fastForward(isOn);
  }

  stop(): void {
    clearInterval(this.#autosaving);
    this.#halt();
  }

  async handle(request: StateRequest): Promise<void> {
    if ("ticket" in request) {
      const outcome = await this.#answer(request).catch((error: Error) => ({ refusal: error.message }));
      this.#tell({ type: "answer", ticket: request.ticket, ...outcome });
    } else if (request.type === "keep-saves") {
      if (!this.#rewinder) this.#session.storage.keepBranch();
    } else if (request.type === "play") {
      this.#play();
    } else {
      this.#halt();
      this.host.report({ type: "hushed" });
      if (request.type === "rewind")
        this.#rewinder = new Rewinder(this.#session, (frame) => this.host.report({ type: "frame", frame }));
    }
    this.#tellBranch();
  }

  async #answer(question: StateQuestion): Promise<{ capture?: Capture }> {
    if (this.#rewinder) this.#play();
    if (question.type === "save") return { capture: this.#capture() };
    const { device, strict, snapshot } = openState(question.file, question.origin, this.suite);
    await loadFaces([device]);
    if (this.handset.state === "destroyed") throw new Error("the game has ended");
    const session = this.#newSession({ ...this.options, device, strict });
    session.resume(snapshot);
    this.#halt();
    this.#session = session;
    this.host.report({ type: "hushed" });
    this.host.report({ type: "switched", profile: device, strict });
    this.#play();
    return {};
  }

  #newSession(options: HandsetOptions): Session {
    const session = new Session(this.suite, options);
    session.takesKeyframes = true;
    session.handset.trace.listen((event) => {
      if (session === this.#session && !this.#rewinder) this.host.hear(event);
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
    for (const playback of this.handset.phone.speaker.playing) playback.announce();
    this.#session.letGo();
    if (this.handset.inCall !== this.#isOnCall) this.#session.send({ type: this.#isOnCall ? "call" : "hangup" });
    this.#pace();
  }

  #pace(): void {
    this.#pacer = new RealTimePacer(this.#session, () => {
      if (this.handset.state === "destroyed" && !this.#wasEnded) this.#tell({ type: "finished" });
      this.host.onStep();
    });
    if (this.#isFast) this.#pacer.fastForward(true);
    else this.#pacer.step();
  }

  #capture(): Capture {
    const { handset } = this;
    const frame = toFrame(handset.lcd());
    return { file: saveState(handset), handset: handset.profile.name, frame };
  }

  #autosave(): void {
    const { time, inCall } = this.handset;
    if (this.#rewinder || this.#wasEnded || inCall || time === this.#autosavedTime) return;
    this.#autosavedTime = time;
    this.#tell({ type: "left-off", capture: this.#capture() });
  }

  /** A rewind is always on a branch, so only where it ends counts. */
  #tellBranch(): void {
    const { isBranched } = this.#session.storage;
    if (this.#rewinder || isBranched === this.#isBranched) return;
    this.#isBranched = isBranched;
    this.#tell({ type: "branched", isBranched });
  }

  #tell(report: StateReport): void {
    this.host.report({ type: "states", report });
  }
}
