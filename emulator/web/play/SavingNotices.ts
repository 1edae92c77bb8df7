import type { Report } from "../phone/protocol.ts";
import { type Notices, STORAGE_FAILED } from "../shell/Notices.ts";
import { askToPersist } from "../storage/askToPersist.ts";

type Saving = Extract<Report, { type: "saving" }>;

/** Keeps what the page says about saving true: a warning stays for as long as its cause does, and no longer. */
export class SavingNotices {
  readonly #told = new Map<Saving["part"], string>();

  constructor(private readonly notices: Notices) {}

  hear({ part, problem }: Omit<Saving, "type">): void {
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
