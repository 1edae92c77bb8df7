import { SecurityException } from "../../../jvm/lang/exceptions.ts";
import { type Activity, Wait } from "../../../kernel/Activity.ts";
import { oneOf, saveAs } from "../../../kernel/forms.ts";
import type { KernelThread } from "../../../kernel/KernelThread.ts";
import { Service } from "../../../kernel/Service.ts";
import type { MidletState } from "../../../kernel/TraceEvent.ts";
import { EVENTS } from "../lcdui/system/events.ts";
import { STAGE } from "../lcdui/system/Stage.ts";
import { type Phone, withPhone } from "../Phone.ts";
import { type Application, DestroyApp, Launch, PauseApp, StartApp } from "./lifecycleCalls.ts";

/** How long the phone waits for one step before it takes the next: many games never return from `startApp`. */
const PATIENCE_MS = 1000;
const DESTROY_PATIENCE_MS = 2000;

const STEPS = ["launch", "start", "pause", "ask-to-quit", "destroy", "kill", "hide", "show"] as const;

type Step = (typeof STEPS)[number];

/**
 * The MIDlet's state machine. It is the activity of the system thread, which takes the phone's steps in order and gives
 * each call into the MIDlet a thread of its own, so that a call which loops holds up neither events nor the red key.
 */
export class Lifecycle extends Wait {
  state: MidletState = "paused";
  midlet: Application | undefined;
  /** The MIDlet to construct, if an alarm or a message has chosen it. */
  className: string | undefined;
  inCall = false;
  /** Whether the flip is shut. */
  isClosed = false;
  private readonly steps: Step[] = ["launch"];
  private awaited: KernelThread | "hideNotify" | undefined;
  private deadline = 0;

  constructor(readonly phone: Phone) {
    super();
  }

  get reason(): string {
    return "lifecycle";
  }

  /** Whether the phone keeps the MIDlet from the player. */
  get isInterrupted(): boolean {
    return this.inCall || this.isClosed;
  }

  /** Whether the MIDlet paused itself, and waits for the player to resume it. */
  get isParked(): boolean {
    return this.canStart && !this.isInterrupted && this.steps.length === 0 && this.isStepOver;
  }

  beginCall(): void {
    if (this.inCall || this.state === "destroyed") return;
    this.inCall = true;
    this.interrupt(this.phone.device.call);
  }

  endCall(): void {
    if (!this.inCall) return;
    this.inCall = false;
    if (!this.isClosed) this.steps.push("start", "show");
  }

  /** A phone with no flip ignores it, so that one key script suits every phone. */
  closeFlip(): void {
    const { flip } = this.phone.device;
    if (!flip || this.isClosed || this.state === "destroyed") return;
    this.isClosed = true;
    this.interrupt(flip);
  }

  openFlip(): void {
    if (!this.isClosed) return;
    this.isClosed = false;
    if (!this.inCall) this.steps.push("start", "show");
  }

  /** The red key. */
  destroy(): void {
    this.steps.push("destroy", "kill");
  }

  /** A `destroyApp(false)`, which the MIDlet may refuse. */
  askToQuit(): void {
    this.steps.push("ask-to-quit");
  }

  adopt(midlet: Application): void {
    if (this.midlet) throw new SecurityException("only the phone may construct a MIDlet");
    this.midlet = midlet;
  }

  notifyDestroyed(): void {
    // Many a `destroyApp` ends with this call, and then it was still the phone that asked.
    if (this.phone.runningThread?.stack[0] instanceof DestroyApp) this.moveTo("destroyed", "destroyApp", "phone");
    else this.moveTo("destroyed", "notifyDestroyed", "midlet");
  }

  notifyPaused(): void {
    if (this.state !== "active") return;
    this.moveTo("paused", "notifyPaused", "midlet");
    STAGE.of(this.phone).setForeground(false);
  }

  /** During an interruption the request needs no record, since its end resumes the MIDlet anyway. */
  resumeRequest(): void {
    if (this.state === "paused" && !this.isInterrupted && !this.steps.includes("start"))
      this.steps.push("start", "show");
  }

  /** The specification's answer to an exception in `startApp` or `pauseApp`. */
  destroyAfterFailure(): void {
    STAGE.of(this.phone).setForeground(false);
    this.steps.unshift("destroy", "kill");
  }

  moveTo(to: MidletState, via: string, by: "phone" | "midlet"): void {
    const from = this.state;
    if (from === "destroyed" || from === to) return;
    this.state = to;
    this.phone.trace.record({ type: "state", from, to, via, by });
    if (to !== "destroyed") return;
    this.inCall = this.isClosed = false;
    this.phone.halt();
  }

  readyAt(): number {
    if (this.steps.length === 0) return Infinity;
    return this.isStepOver ? 0 : this.deadline;
  }

  resume(): Activity {
    this.takeStep();
    return this;
  }

  /** A Java constructor can outlast the phone's patience, and `startApp` must still come after it. */
  private get canStart(): boolean {
    if (this.state !== "paused") return false;
    return !this.phone.threads.some(({ stack: [root] }) => root instanceof Launch && root.isConstructing);
  }

  private get isStepOver(): boolean {
    if (this.awaited === "hideNotify") return EVENTS.of(this.phone).isIdle;
    return !this.awaited?.isAlive;
  }

  private interrupt(how: "hide" | "pause"): void {
    this.steps.push("hide");
    if (how === "pause") this.steps.push("pause");
  }

  private takeStep(): void {
    const { midlet, state } = this;
    const stage = STAGE.of(this.phone);
    const step = this.steps.shift();
    this.awaited = undefined;
    this.deadline = this.phone.clock.now + (step === "destroy" ? DESTROY_PATIENCE_MS : PATIENCE_MS);

    if (step === "launch") this.call(new Launch(this));
    else if (step === "start" && midlet && this.canStart) this.call(new StartApp(this, midlet));
    else if (step === "pause" && midlet && state === "active") this.call(new PauseApp(this, midlet));
    else if (step === "ask-to-quit" && midlet) this.call(new DestroyApp(this, midlet, false));
    else if (step === "destroy" && midlet) this.call(new DestroyApp(this, midlet, true));
    else if (step === "kill") this.moveTo("destroyed", "time limit", "phone");
    else if (step === "show" && state === "active") stage.setForeground(true);
    else if (step === "hide") {
      stage.setForeground(false);
      this.awaited = "hideNotify";
    }
  }

  private call(activity: Activity): void {
    this.awaited = this.phone.spawn("system", "system", activity);
  }
}

export const LIFECYCLE = new Service((phone: Phone) => new Lifecycle(phone), { id: "lifecycle", type: "Lifecycle" });

saveAs("Lifecycle", Lifecycle, {
  version: 3,
  fields: {
    state: "'paused'|'active'|'destroyed'",
    midlet: "MIDlet?",
    inCall: "boolean",
    steps: `List<${oneOf(STEPS)}>`,
    awaited: "KernelThread|'hideNotify'?",
    deadline: "count",
    isClosed: "boolean",
    className: "string?",
  },
  upgrade: (values, version) => void values.push(...(version < 2 ? [false] : []), undefined),
  derived: withPhone,
});
