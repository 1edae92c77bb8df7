import type { Signal } from "@preact/signals";
import type { RemotePhone } from "../phone/RemotePhone.ts";
import type { Notices } from "../shell/Notices.ts";
import type { OpenStates } from "./openStates.tsx";
import type { Started } from "./protocol.ts";

/** Downloads save states when a JAR starts, and keeps them in `current` until it ends. */
export class StatesLoader {
  /** Counted so that a slow download cannot open one run's save states on the next. */
  #closings = 0;
  #awaited: { gameId: string; file: File } | undefined;

  constructor(
    private readonly current: Signal<OpenStates | undefined>,
    private readonly notices: Notices,
    private readonly phone: RemotePhone,
  ) {}

  /** Loads a state file if that game is the next to start. */
  expect(gameId: string, file: File): void {
    this.#awaited = { gameId, file };
  }

  close(): void {
    this.#closings++;
    this.current.value?.close();
    this.current.value = undefined;
  }

  async open(started: Started, gameId: string): Promise<void> {
    const { notices, phone } = this;
    const closings = this.#closings;
    const awaited = this.#awaited;
    this.#awaited = undefined;
    const loaded = await import("./openStates.tsx").catch(() =>
      notices.add("Save states could not be downloaded", "Reload the page to try again."),
    );
    if (!loaded || closings !== this.#closings) return;
    this.current.value = loaded.openStates(started, { notices, phone, gameId });
    if (awaited?.gameId === gameId) this.current.value.import(awaited.file);
  }
}
