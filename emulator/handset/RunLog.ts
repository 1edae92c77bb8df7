import type { TraceEvent } from "../kernel/TraceEvent.ts";

const MAX_STDOUT_CHARS = 4_000_000;
const MAX_ERRORS = 100;
const MAX_MESSAGES = 1000;

/** An uncaught exception. One that repeats, as from every `paint`, is listed once. */
export interface RunError {
  readonly message: string;
  readonly callback: string;
  readonly stack: string;
  /** When it first happened. */
  readonly time: number;
  count: number;
}

/** `text` describes a binary or multipart message. */
export interface SentMessage {
  readonly time: number;
  readonly address: string;
  readonly text: string;
}

/** What one run printed, sent and threw, read from its trace. */
export class RunLog {
  readonly errors: RunError[] = [];
  readonly outbox: SentMessage[] = [];
  private printed = "";

  /** The latest output, up to a limit. */
  get stdout(): string {
    return this.printed.slice(-MAX_STDOUT_CHARS);
  }

  read(event: TraceEvent): void {
    if (event.type === "stdout") {
      this.printed += event.text;
      if (this.printed.length > 2 * MAX_STDOUT_CHARS) this.printed = this.stdout;
    } else if (event.type === "message" && event.direction === "out" && this.outbox.length < MAX_MESSAGES) {
      this.outbox.push({ time: event.time, address: event.address, text: event.text });
    } else if (event.type === "exception") {
      const { message, callback, stack, time } = event;
      const known = this.errors.find((error) => error.message === message && error.callback === callback);
      if (known) known.count++;
      else if (this.errors.length < MAX_ERRORS) this.errors.push({ message, callback, stack, time, count: 1 });
    }
  }
}
