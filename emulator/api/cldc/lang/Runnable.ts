import type { Outcome } from "../../../kernel/Activity.ts";

export interface Runnable {
  run(): Outcome;
}
