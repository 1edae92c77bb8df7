import type { Activity, Failure } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { EventQueue } from "../../../../kernel/EventQueue.ts";
import type { Kernel } from "../../../../kernel/Kernel.ts";
import type { KernelThread } from "../../../../kernel/KernelThread.ts";
import type { Runnable } from "../../../cldc/lang/Runnable.ts";
import type { Phone } from "../../Phone.ts";

/**
 * The event thread. Callbacks never overlap, and go in this order: changes of screen, posted events such as keys, the
 * view's own timers, the pending paint, then `callSerially`.
 */
export class EventLoop extends EventQueue {
  private readonly serialCalls: { runnable: Runnable; afterPaint: number }[] = [];
  private thread: KernelThread | undefined;

  constructor(private readonly phone: Phone) {
    super();
  }

  /** Whether the MIDlet has heard of every key and change of screen, and has returned from hearing it. */
  get isIdle(): boolean {
    const isInCallback = this.thread !== undefined && this.thread.stack.length > 1;
    return !isInCallback && this.events.length === 0 && !this.phone.ui.stage.needsUpdate;
  }

  callSerially(runnable: Runnable): void {
    const { painter } = this.phone.ui;
    this.serialCalls.push({ runnable, afterPaint: painter.paintsBegun + (painter.isPending ? 1 : 0) });
  }

  readyAt(): number {
    const { stage, painter, keypad } = this.phone.ui;
    if (painter.paintingThread) return Infinity;
    if (stage.needsUpdate || this.events.length > 0 || this.isSerialCallDue) return 0;
    return Math.min(this.paintDueAt, keypad.repeatAt, stage.shown?.wakeAt ?? Infinity);
  }

  resume(kernel: Kernel, failure?: Failure): Activity {
    const { stage, painter, keypad } = this.phone.ui;
    const { now } = kernel.clock;
    this.thread = kernel.runningThread;
    if (keypad.repeatAt <= now) keypad.repeat();
    if (stage.needsUpdate && !failure) return stage.update() ?? this;
    if (this.events.length > 0 || failure) return super.resume(kernel, failure);
    if (stage.shown && stage.shown.wakeAt <= now) return stage.shown.wake() ?? this;
    if (this.paintDueAt <= now) return painter.paint();
    return this.isSerialCallDue ? this.nextSerialCall() : this;
  }

  private get paintDueAt(): number {
    const { painter } = this.phone.ui;
    return painter.servicingThreads > 0 ? Infinity : painter.dueAt;
  }

  private get isSerialCallDue(): boolean {
    if (this.serialCalls.length === 0) return false;
    const { painter } = this.phone.ui;
    return !painter.isPending || painter.paintsBegun >= this.serialCalls[0].afterPaint;
  }

  private nextSerialCall(): Activity {
    const [{ runnable }] = this.serialCalls.splice(0, 1);
    return new MethodCall(runnable, "run");
  }
}
