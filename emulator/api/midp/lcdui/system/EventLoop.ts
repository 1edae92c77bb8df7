import type { Activity, Failure } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { EventQueue } from "../../../../kernel/EventQueue.ts";
import { saveAs, saveRecordAs } from "../../../../kernel/forms.ts";
import type { Kernel } from "../../../../kernel/Kernel.ts";
import type { KernelThread } from "../../../../kernel/KernelThread.ts";
import type { Runnable } from "../../../cldc/lang/Runnable.ts";
import { type Phone, withPhone } from "../../Phone.ts";
import type { Events } from "./events.ts";
import { KEYPAD } from "./Keypad.ts";
import { PAINTER } from "./Painter.ts";
import { STAGE } from "./Stage.ts";

/**
 * The event thread. Callbacks never overlap, and go in this order: changes of screen, posted events such as keys, the
 * view's own timers, the pending paint, then `callSerially`.
 */
export class EventLoop extends EventQueue implements Events {
  private readonly serialCalls: { runnable: Runnable; afterPaint: number }[] = [];
  private thread: KernelThread | undefined;

  constructor(private readonly phone: Phone) {
    super();
  }

  get isIdle(): boolean {
    const isInCallback = this.thread !== undefined && this.thread.stack.length > 1;
    return !isInCallback && this.events.length === 0 && !STAGE.of(this.phone).needsUpdate;
  }

  callSerially(runnable: Runnable): void {
    const painter = PAINTER.of(this.phone);
    this.serialCalls.push({ runnable, afterPaint: painter.paintsBegun + (painter.isPending ? 1 : 0) });
  }

  readyAt(): number {
    const stage = STAGE.of(this.phone);
    const painter = PAINTER.of(this.phone);
    const keypad = KEYPAD.of(this.phone);
    if (painter.paintingThread) return Infinity;
    if (stage.needsUpdate || this.events.length > 0 || this.isSerialCallDue) return 0;
    return Math.min(this.paintDueAt, keypad.repeatAt, stage.shown?.wakeAt ?? Infinity);
  }

  resume(kernel: Kernel, failure?: Failure): Activity {
    const stage = STAGE.of(this.phone);
    const painter = PAINTER.of(this.phone);
    const keypad = KEYPAD.of(this.phone);
    const { now } = kernel.clock;
    this.thread = kernel.runningThread;
    if (keypad.repeatAt <= now) keypad.repeat();
    if (stage.needsUpdate && !failure) return this.updateStage() ?? this;
    if (this.events.length > 0 || failure) return super.resume(kernel, failure);
    if (stage.shown && stage.shown.wakeAt <= now) return stage.shown.wake() ?? this;
    if (this.paintDueAt <= now) return painter.paint();
    return this.isSerialCallDue ? this.nextSerialCall() : this;
  }

  private updateStage(): Activity | undefined {
    const stage = STAGE.of(this.phone);
    const painter = PAINTER.of(this.phone);
    const keypad = KEYPAD.of(this.phone);
    const { shown } = stage;
    const call = stage.update();
    if (shown && !stage.shown) {
      painter.cancel();
      keypad.forgetPresses();
    }
    return call;
  }

  private get paintDueAt(): number {
    const painter = PAINTER.of(this.phone);
    return painter.servicingThreads > 0 ? Infinity : painter.dueAt;
  }

  private get isSerialCallDue(): boolean {
    if (this.serialCalls.length === 0) return false;
    const painter = PAINTER.of(this.phone);
    return !painter.isPending || painter.paintsBegun >= this.serialCalls[0].afterPaint;
  }

  private nextSerialCall(): Activity {
    const [{ runnable }] = this.serialCalls.splice(0, 1);
    return new MethodCall(runnable, "run");
  }
}

saveAs("EventLoop", EventLoop, {
  version: 1,
  fields: { serialCalls: "List<SerialCall>", thread: "KernelThread?" },
  derived: withPhone,
});

saveRecordAs("SerialCall", { version: 1, fields: { runnable: "Runnable", afterPaint: "count" } });
