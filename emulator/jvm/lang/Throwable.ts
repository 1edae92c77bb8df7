import { Kernel } from "../../kernel/Kernel.ts";
import { notePlaces } from "./places.ts";

const traceDepth = () => (Error as { stackTraceLimit?: number }).stackTraceLimit;

export class Throwable extends Error {
  /** Stated, because a bundler renames classes. A game's own subclass has none and goes by its `name`. */
  static readonly javaName: string = "java.lang.Throwable";
  private readonly detailMessage: string | null;

  constructor(message: string | null = null) {
    super(message ?? undefined);
    this.detailMessage = message;
    if (traceDepth() !== undefined) notePlaces(this);
    this.name = Object.hasOwn(new.target, "javaName") ? new.target.javaName : new.target.name;
  }

  getMessage(): string | null {
    return this.detailMessage;
  }

  toString(): string {
    return this.detailMessage === null ? this.name : `${this.name}: ${this.detailMessage}`;
  }

  printStackTrace(): void {
    Kernel.current().trace.record({ type: "stdout", text: `${this}\n` });
  }
}
