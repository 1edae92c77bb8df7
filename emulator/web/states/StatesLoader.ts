import type { Signal } from "@preact/signals";
import type { OpenStates } from "./openStates.tsx";
import type { StateReport } from "./protocol.ts";
import type { StatesHost } from "./SaveStates.ts";

/** Downloads save states when a JAR starts, and keeps them in `current` until it ends. */
export class StatesLoader {
  /** Counted so that a slow download cannot open one run's save states on the next. */
  #closings = 0;

  constructor(
    private readonly current: Signal<OpenStates | undefined>,
    private readonly host: Omit<StatesHost, "gameId">,
  ) {}

  hear(report: StateReport, gameId: string): void {
    if (report.type === "started") void this.#open(report.fingerprint, { ...this.host, gameId });
    else this.current.value?.hear(report);
  }

  close(): void {
    this.#closings++;
    this.current.value?.close();
    this.current.value = undefined;
  }

  async #open(fingerprint: string, host: StatesHost): Promise<void> {
    const closings = this.#closings;
    const loaded = await import("./openStates.tsx").catch(() =>
      host.notices.add("Save states could not be downloaded", "Reload the page to try again."),
    );
    if (loaded && closings === this.#closings) this.current.value = loaded.openStates(fingerprint, host);
  }
}
