import { signal } from "@preact/signals";

/** After this many questions have come to nothing, a game may ask no more. */
const MOST_UNWANTED = 3;
/** Keeps a new address from slipping under a click that was meant for the last one. */
const QUIET_MS = 1000;

/** The address that a MIDlet has asked to open. It outlasts the MIDlet, since many ask and then quit. */
export class LinkRequests {
  readonly pending = signal<string | undefined>(undefined);
  #unwanted = 0;
  #quietUntil = 0;

  /** An empty `url` withdraws the question. While one is showing, others are dropped. */
  ask(url: string): void {
    if (url === "") this.close(false);
    if (this.pending.value || this.#unwanted >= MOST_UNWANTED || performance.now() < this.#quietUntil) return;
    // Shown as the browser reads it, so that look-alike letters cannot disguise the host.
    if (URL.canParse(url)) this.pending.value = new URL(url).href;
  }

  close(wasOpened: boolean): void {
    if (!this.pending.value) return;
    this.pending.value = undefined;
    this.#quietUntil = performance.now() + QUIET_MS;
    if (!wasOpened) this.#unwanted++;
  }

  /** Starts afresh for another game. */
  reset(): void {
    this.close(false);
    this.#unwanted = 0;
  }
}
