import { BadInput } from "../../kernel/BadInput.ts";

/** A fault in a MIDlet's text, found before it runs. */
export class CompileError extends BadInput {
  constructor(
    file: string,
    readonly line: number,
    /** The message without the place. */
    readonly reason: string,
  ) {
    super(`${file}:${line}: ${reason}`);
  }
}
