import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { BadInput } from "../kernel/BadInput.ts";

export type Progress = (share: number) => void;

/** What a pool can do, by name. Jobs and results cross between processes, so they are plain data. */
type Tasks = Record<string, (job: never, onProgress: Progress) => unknown>;

type Request = { readonly name: string; readonly job: unknown };
type Reply = { result: unknown } | { share: number } | { error: unknown; isBadInput: boolean };

export interface PoolOptions<Own extends Tasks> {
  /** How many jobs may run at once. With 1 they run in this process, on `tasks`. */
  readonly size: number;
  readonly tasks: Own;
  /** The module beside this one that calls `workForPool`. It is also an input of the build, in vite.config.ts. */
  readonly worker: string;
  /** What each worker makes its own `tasks` from. */
  readonly setup: unknown;
  /** A job that takes longer fails, and its worker is replaced. In this process, nothing can stop one. */
  readonly limitMs?: number;
}

/**
 * Runs jobs on several cores, in the order in which they were given. Its workers are processes, which unlike threads have
 * the same stack as this one, so that a MIDlet overflows it at the same depth. They start when they are needed.
 */
export class Pool<Own extends Tasks> {
  private readonly workers = new Set<ChildProcess>();
  private readonly busy = new Set<ChildProcess>();
  private readonly queue: ((worker: ChildProcess) => void)[] = [];

  constructor(private readonly options: PoolOptions<Own>) {}

  get size(): number {
    return this.options.size;
  }

  /** Whether a job would begin at once, beside any others. */
  get hasRoom(): boolean {
    return this.size > 1 && this.busy.size < this.size;
  }

  async run<Name extends keyof Own & string>(
    name: Name,
    job: Parameters<Own[Name]>[0],
    onProgress: Progress = () => {},
  ): Promise<ReturnType<Own[Name]>> {
    const { tasks } = this.options;
    const result = this.size === 1 ? tasks[name](job, onProgress) : this.send({ name, job }, onProgress);
    return result as ReturnType<Own[Name]>;
  }

  /** Stops the workers. Jobs that had not finished never do. */
  close(): void {
    this.queue.length = 0;
    for (const worker of this.workers) worker.removeAllListeners("message").removeAllListeners("exit").kill();
  }

  private send(request: Request, onProgress: Progress): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.queue.push((worker) => {
        const { limitMs } = this.options;
        const giveUp = () => {
          this.workers.delete(worker);
          worker.kill("SIGKILL");
          settle(() => reject(new Error(`it took more than ${Number(limitMs) / 1000} s`)));
        };
        const timer = limitMs === undefined ? undefined : setTimeout(giveUp, limitMs).unref();
        const settle = (outcome: () => void) => {
          clearTimeout(timer);
          worker.off("message", hear).off("exit", mourn);
          this.busy.delete(worker);
          outcome();
          this.dispatch();
        };
        const hear = (reply: Reply) => {
          if ("share" in reply) onProgress(reply.share);
          else if ("result" in reply) settle(() => resolve(reply.result));
          else settle(() => reject(reply.isBadInput ? new BadInput((reply.error as Error).message) : reply.error));
        };
        const mourn = (status: number | null, signal: string | null) =>
          settle(() =>
            reject(new Error(`a worker ended with ${signal ?? `status ${status}`} during "${request.name}"`)),
          );
        worker
          .on("message", hear)
          .on("exit", mourn)
          .send(request, (error) => error && reject(error));
      });
      this.dispatch();
    });
  }

  private dispatch(): void {
    while (this.queue.length > 0 && this.busy.size < this.size) {
      const worker = [...this.workers].find((each) => !this.busy.has(each)) ?? this.start();
      this.busy.add(worker);
      this.queue.shift()?.(worker);
    }
  }

  private start(): ChildProcess {
    const here = import.meta.url;
    const extension = extname(here);
    const execArgv = extension === ".ts" ? ["--import", pathToFileURL(createRequire(here).resolve("tsx")).href] : [];
    const path = fileURLToPath(new URL(this.options.worker + extension, here));
    const worker = fork(path, { execArgv, serialization: "advanced", stdio: ["ignore", "ignore", "inherit", "ipc"] });
    worker.send({ setup: this.options.setup }, () => {});
    this.workers.add(worker.on("exit", () => this.workers.delete(worker)));
    return worker;
  }
}

/** Makes this process a pool's worker. It ends when the pool's process does. */
export function workForPool<Setup>(open: (setup: Setup) => Promise<Tasks>): void {
  let setup: Setup;
  let tasks: Promise<Tasks> | undefined;
  const reply = (message: Reply) => process.send?.(message, (error: Error | null) => error && process.exit());
  process.on("message", async (message: Request | { setup: Setup }) => {
    if ("setup" in message) {
      ({ setup } = message);
      return;
    }
    try {
      tasks ??= open(setup);
      reply({ result: (await tasks)[message.name](message.job as never, (share) => reply({ share })) });
    } catch (error) {
      reply({ error, isBadInput: error instanceof BadInput });
    }
  });
}
