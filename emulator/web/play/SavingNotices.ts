import type { ProgressPart } from "../phone/protocol.ts";
import { type Notices, STORAGE_FAILED } from "../shell/Notices.ts";
import { askToPersist } from "../storage/askToPersist.ts";
import type { SavingProblem } from "../storage/SuiteSaves.ts";

/** Keeps what the page says about saving true: a warning stays for as long as its cause does, and no longer. */
export class SavingNotices {
  readonly #told = new Map<ProgressPart, string>();

  constructor(private readonly notices: Notices) {}

  hear(part: ProgressPart, problem: SavingProblem | undefined): void {
    const told = this.#told.get(part);
    if (told && told !== problem?.message) this.notices.withdraw(told);
    if (problem) {
      this.#told.set(part, problem.message);
      this.notices.add(problem.isOtherTab ? "Open in another tab" : STORAGE_FAILED, problem.message);
    } else {
      this.#told.delete(part);
      askToPersist();
    }
  }
}
