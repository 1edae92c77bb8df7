import type { Fault } from "../editor/Fault.ts";
import type { Program } from "../protocol.ts";

/** What compiling gives: a program, or else faults. */
export interface Build<Result = Program> {
  program?: Result;
  faults: readonly Fault[];
}
