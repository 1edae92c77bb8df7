import { signal } from "@preact/signals";
import { Notices } from "../shell/Notices.ts";

/** Browsers commonly deny storage to another site's frame. That is said in the bar, and not on top of the game. */
export class EmbedNotices extends Notices {
  readonly storageFailure = signal<string | undefined>(undefined);

  override add(title: string, detail: string, stack?: string): void {
    if (title === "Storage failed") this.storageFailure.value = detail;
    else super.add(title, detail, stack);
  }
}
