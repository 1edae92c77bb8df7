import { SPACE } from "../storage/space.ts";
import { type Connection, connect } from "../workers/connect.ts";
import type { SoundListener, SoundService } from "./worker.ts";

const ENDED = new Error("The sound Worker was ended.");

/** The page's handle on a Worker that decodes and synthesises. The first question starts it. */
export class SoundWorker {
  #running: { worker: Worker; connection: Connection<SoundService> } | undefined;

  constructor(private readonly warn: SoundListener["warn"] = () => {}) {}

  /** The answer is nothing if the Worker is ended first. */
  async ask<Answer>(question: (sound: Connection<SoundService>) => Promise<Answer>): Promise<Answer | undefined> {
    this.#running ??= this.#spawn();
    try {
      return await question(this.#running.connection);
    } catch (error) {
      if (error !== ENDED) throw error;
    }
  }

  end(reason = ENDED): void {
    this.#running?.connection.$close(reason);
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  #spawn() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: SPACE });
    worker.onerror = () => this.end(new Error("The sound decoder could not be started."));
    return { worker, connection: connect<SoundService>(worker, { warn: this.warn }) };
  }
}
