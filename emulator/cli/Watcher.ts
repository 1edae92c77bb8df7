import { existsSync, type FSWatcher, watch } from "node:fs";

/** An editor saves in several steps; this is how long they take to settle. */
const SETTLE_MS = 100;

/** Tells of saves in some folders. */
export class Watcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly listeners = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;

  /** Returns the function that stops listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  watch(folder: string, matters: (fileName: string) => boolean): void {
    if (this.watchers.has(folder) || !existsSync(folder)) return;
    const watcher = watch(folder, { persistent: false }, (_event, name) => {
      if (!matters(name ?? "")) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        for (const listener of this.listeners) listener();
      }, SETTLE_MS);
    });
    this.watchers.set(
      folder,
      watcher.on("error", () => this.watchers.delete(folder)),
    );
  }
}
