import { signal } from "@preact/signals";
import type { MessageEvent } from "../play/Connections.ts";

const MOST_KEPT = 200;
const LONGEST_SHOWN = 2000;

export interface Message extends Pick<MessageEvent, "address" | "text" | "isTaken"> {
  readonly id: number;
  readonly isOfSecond: boolean;
}

/** The messages of one run. A rewind unsends none. */
export class Messages {
  /** The latest first. */
  readonly outbox = signal<readonly Message[]>([]);
  /** The first that went nowhere, until the player has seen it. */
  readonly unseen = signal<Message | undefined>(undefined);
  /** What became of the player's last message. */
  readonly delivery = signal("");
  readonly isOpen = signal(false);
  #count = 0;
  #hasTold = false;
  #awaited: string | undefined;

  expect(text: string): void {
    this.#awaited = text;
    this.delivery.value = "";
  }

  note({ direction, address, text, isTaken }: MessageEvent, isOfSecond: boolean): void {
    if (direction === "in") {
      if (text !== this.#awaited) return;
      this.#awaited = undefined;
      this.delivery.value = isTaken ? "Delivered." : "Not delivered: the game is not listening for it.";
      return;
    }
    const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
    const message = { id: this.#count++, address, text: shown, isTaken, isOfSecond };
    this.outbox.value = [message, ...this.outbox.value.slice(0, MOST_KEPT - 1)];
    if (isTaken || this.#hasTold) return;
    this.#hasTold = true;
    if (!this.isOpen.value) this.unseen.value = message;
  }

  open(): void {
    this.unseen.value = undefined;
    this.delivery.value = "";
    this.isOpen.value = true;
  }

  reset(): void {
    this.outbox.value = [];
    this.unseen.value = undefined;
    this.#hasTold = false;
  }
}
