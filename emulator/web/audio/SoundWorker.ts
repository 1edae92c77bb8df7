import type { Pcm } from "../../audio/Pcm.ts";
import type { Answer, Question } from "./protocol.ts";

type Asker = { resolve(pcm: Pcm | undefined): void; reject(error: Error): void };

/** The page's handle on a Worker that decodes and synthesises. The first question starts it. */
export class SoundWorker {
  readonly #askers = new Map<number, Asker>();
  #worker: Worker | undefined;
  #nextId = 0;

  constructor(private readonly onWarning: (message: string) => void = () => {}) {}

  ask(question: Question): Promise<Pcm | undefined> {
    const id = this.#nextId++;
    if (question.type !== "close") this.#worker ??= this.#spawn();
    if (!this.#worker) return Promise.resolve(undefined);
    this.#worker.postMessage({ id, question });
    return new Promise((resolve, reject) => this.#askers.set(id, { resolve, reject }));
  }

  /** Open questions are answered with nothing. */
  end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { resolve } of this.#askers.values()) resolve(undefined);
    this.#askers.clear();
  }

  #spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("warning" in data) return this.onWarning(data.warning);
      const asker = this.#askers.get(data.id);
      this.#askers.delete(data.id);
      if (data.error === undefined) asker?.resolve(data.pcm);
      else asker?.reject(new Error(data.error));
    };
    worker.onerror = () => {
      for (const { reject } of this.#askers.values()) reject(new Error("The sound decoder could not be started."));
      this.end();
    };
    return worker;
  }
}
