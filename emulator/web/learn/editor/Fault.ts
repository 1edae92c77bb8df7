/** Something wrong with the student's code. Lines and columns count from 1. */
export interface Fault {
  message: string;
  /** With `line`, absent if no line of theirs is to blame. */
  file?: string;
  line?: number;
  /** What to underline. The end is just past it. */
  column?: number;
  endLine?: number;
  endColumn?: number;
  /** Counts the compilations made while the student types, whose faults must not move the view. */
  review?: number;
}
