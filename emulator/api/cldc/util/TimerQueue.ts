import { type Activity, type Failure, type Outcome, Wait } from "../../../kernel/Activity.ts";
import { Callback } from "../../../kernel/Callback.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Kernel } from "../../../kernel/Kernel.ts";
import type { KernelThread } from "../../../kernel/KernelThread.ts";
import { requireMethod } from "../../../kernel/requireMethod.ts";
import { Platform } from "../Platform.ts";
import type { TimerTask } from "./TimerTask.ts";

/** The activity of a Timer's thread. The thread lives only while there are tasks, since games seldom cancel a Timer. */
export class TimerQueue extends Wait {
  isCancelled = false;
  /** In order of when they are due. */
  private tasks: TimerTask[] = [];
  private thread: KernelThread | undefined;

  constructor(private readonly platform: Platform) {
    super();
  }

  get reason(): string {
    return "timer";
  }

  add(task: TimerTask): void {
    if (!this.thread?.isAlive) this.thread = this.platform.startThread("Timer", this);
    const before = this.tasks.findLastIndex((other) => other[internal].dueAt <= task[internal].dueAt);
    this.tasks.splice(before + 1, 0, task);
  }

  cancel(): void {
    this.isCancelled = true;
    this.tasks = [];
  }

  readyAt(): number {
    const next = this.tasks.at(0)?.[internal];
    return next?.status === "scheduled" ? next.dueAt - this.platform.epoch : 0;
  }

  resume(): Activity | undefined {
    const task = this.tasks.shift();
    if (!task) return undefined;
    const schedule = task[internal];
    if (schedule.status !== "scheduled") return this;
    schedule.lastDueAt = schedule.dueAt;
    if (schedule.period === 0) schedule.status = "finished";
    else {
      schedule.dueAt = (schedule.isFixedRate ? schedule.dueAt : this.platform.date) + schedule.period;
      this.add(task);
    }
    return new RunTask(task);
  }
}

/** Unlike on desktop Java, a task that throws is dropped and its Timer lives on. */
export class RunTask extends Callback {
  constructor(private readonly timerTask: TimerTask) {
    super("TimerTask.run");
  }

  protected invoke(): Outcome {
    return requireMethod(this.timerTask, "run").run();
  }

  protected finish(kernel: Kernel, failure: Failure | undefined): void {
    super.finish(kernel, failure);
    if (failure) this.timerTask[internal].status = "cancelled";
  }
}

saveAs("TimerQueue", TimerQueue, {
  version: 1,
  fields: { isCancelled: "boolean", tasks: "List<TimerTask>", thread: "KernelThread?" },
  derived: () => ({ platform: Platform.current() }),
});

saveAs("RunTask", RunTask, { version: 1, fields: { timerTask: "TimerTask" } });
