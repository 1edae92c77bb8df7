import { signal } from "@preact/signals";
import { Notices, STORAGE_FAILED } from "../shell/Notices.ts";

/** Browsers commonly deny storage to another site's frame. That is said in the bar, and not on top of the game. */
export class EmbedNotices extends Notices {
  readonly storageFailure = signal<string | undefined>(undefined);

  override add(title: string, detail: string, stack?: string): void {
    if (title === STORAGE_FAILED) this.storageFailure.value = detail;
    else super.add(title, detail, stack);
  }

  override withdraw(detail: string): void {
    if (detail === this.storageFailure.value) this.storageFailure.value = undefined;
    super.withdraw(detail);
  }
}
