import type { Signal } from "@preact/signals";
import type { OpenStates } from "./openStates.tsx";
import type { Started, StateReport } from "./protocol.ts";
import type { StatesHost } from "./SaveStates.ts";

/** Downloads save states when a JAR starts, and keeps them in `current` until it ends. */
export class StatesLoader {
  /** Counted so that a slow download cannot open one run's save states on the next. */
  #closings = 0;
  #awaited: { gameId: string; file: File } | undefined;

  constructor(
    private readonly current: Signal<OpenStates | undefined>,
    private readonly host: Omit<StatesHost, "gameId">,
  ) {}

  /** Loads a state file if that game is the next to start. */
  expect(gameId: string, file: File): void {
    this.#awaited = { gameId, file };
  }

  hear(report: StateReport, gameId: string): void {
    if (report.type === "started") void this.#open(report, { ...this.host, gameId });
    else this.current.value?.hear(report);
  }

  close(): void {
    this.#closings++;
    this.current.value?.close();
    this.current.value = undefined;
  }

  async #open(started: Started, host: StatesHost): Promise<void> {
    const closings = this.#closings;
    const awaited = this.#awaited;
    this.#awaited = undefined;
    const loaded = await import("./openStates.tsx").catch(() =>
      host.notices.add("Save states could not be downloaded", "Reload the page to try again."),
    );
    if (!loaded || closings !== this.#closings) return;
    this.current.value = loaded.openStates(started, host);
    if (awaited?.gameId === host.gameId) this.current.value.import(awaited.file);
  }
}
