/** Something wrong with the student's code. */
export interface Fault {
  message: string;
  /** Counted from 1. Absent if no line of theirs is to blame. */
  line?: number;
}
