import { signal } from "@preact/signals";
import { askToPersist } from "../../storage/askToPersist.ts";
import { causeOf } from "../../storage/failures.ts";
import { connect } from "../../workers/connect.ts";
import type { Picked } from "../Found.ts";
import type { CollectionListener, CollectionService } from "./collectionWorker.ts";
import { MOST_FILES, TOO_MANY_FILES } from "./limits.ts";
import { listFolders } from "./listFolders.ts";
import type { Progress, Report } from "./Report.ts";

/** The page's side of installing many games: a Worker does the work, and this says how it is going. */
export class Intake {
  /** While it is under way. */
  readonly progress = signal<Progress | undefined>(undefined);
  #cancelling = new AbortController();

  cancel(): void {
    this.#cancelling.abort();
  }

  async run(files: readonly Picked[], folders: readonly FileSystemEntry[]): Promise<Report> {
    this.#cancelling = new AbortController();
    const { signal } = this.#cancelling;
    this.progress.value = { done: 0, total: 0, path: "" };
    try {
      const { picked, skipped } = await listFolders(folders, signal);
      const all = [...files, ...picked];
      if (signal.aborted) return { added: 0, skipped: [], stopped: { left: 0 } };
      if (all.length > MOST_FILES) throw new Error(`there are ${TOO_MANY_FILES}`);
      const report = await this.#install(all, signal);
      return { ...report, skipped: [...skipped, ...report.skipped] };
    } catch (error) {
      return { added: 0, skipped: [], stopped: { left: 0, cause: causeOf(error) } };
    } finally {
      this.progress.value = undefined;
    }
  }

  async #install(picked: readonly Picked[], signal: AbortSignal): Promise<Report> {
    askToPersist();
    const worker = new Worker(new URL("./collectionWorker.ts", import.meta.url), { type: "module" });
    const listener: CollectionListener = { progressed: (progress) => (this.progress.value = progress) };
    const service = connect<CollectionService>(worker, listener);
    worker.onerror = () => service.$close(new Error("the installer could not run; reload the page and try again"));
    signal.onabort = () => service.cancel().catch(() => {});
    try {
      return await service.install(picked);
    } finally {
      worker.terminate();
    }
  }
}
