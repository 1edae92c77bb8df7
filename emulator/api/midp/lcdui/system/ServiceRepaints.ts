import { type Activity, Wait } from "../../../../kernel/Activity.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import type { KernelThread } from "../../../../kernel/KernelThread.ts";
import { EVENTS } from "./events.ts";
import { PAINTER } from "./Painter.ts";
import type { View } from "./View.ts";

/**
 * Waits until the pending frame may be painted, then paints it on the caller's own thread. The specification allows
 * that, and it cannot deadlock when the caller is the event thread or holds a lock that `paint` takes.
 */
export class ServiceRepaints extends Wait {
  private readonly caller: KernelThread | undefined;
  private phase: "new" | "waiting" | "done" = "new";

  constructor(private readonly view: View) {
    super();
    this.caller = view.phone.runningThread;
  }

  get reason(): string {
    return "serviceRepaints";
  }

  get yields(): boolean {
    return false;
  }

  private get holdsLock(): boolean {
    return this.caller !== undefined && this.caller.locks.length > 0;
  }

  private get hasWork(): boolean {
    const painter = PAINTER.of(this.view.phone);
    if (!this.view.isShown || painter.paintingThread === this.caller) return false;
    // A paint on another thread may be waiting for the caller's lock.
    return painter.paintingThread ? !this.holdsLock : painter.isPending;
  }

  readyAt(): number {
    if (this.phase !== "waiting" || !this.hasWork) return 0;
    const painter = PAINTER.of(this.view.phone);
    const events = EVENTS.of(this.view.phone);
    return this.caller?.lane === "events" || this.holdsLock || events.isIdle ? painter.dueAt : Infinity;
  }

  resume(): Activity | undefined {
    const painter = PAINTER.of(this.view.phone);
    if (this.phase === "done") return undefined;
    if (this.phase === "new") {
      this.phase = "waiting";
      painter.servicingThreads++;
      return this;
    }
    this.phase = "done";
    painter.servicingThreads--;
    return this.hasWork ? painter.paint() : undefined;
  }
}

saveAs("ServiceRepaints", ServiceRepaints, {
  version: 1,
  fields: { view: "View", caller: "KernelThread?", phase: "'new'|'waiting'|'done'" },
});
