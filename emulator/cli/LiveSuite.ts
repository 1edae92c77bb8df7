import { existsSync, type FSWatcher, watch } from "node:fs";
import { dirname, join } from "node:path";
import type { CatalogEntry } from "../handset/Catalog.ts";
import type { SuiteSource } from "../handset/linkSuite.ts";
import { compileSuite, locateSuite } from "./compileSuite.ts";
import { catalogEntry } from "./suiteFiles.ts";

/** An editor saves in several steps; this is how long they take to settle. */
const SETTLE_MS = 100;

/** A suite that its author is editing. */
export class LiveSuite {
  readonly entry: CatalogEntry;
  private readonly file: string;
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly listeners = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;

  constructor(midlet: string) {
    this.file = locateSuite(midlet);
    this.entry = catalogEntry("local", this.compile());
  }

  /** Compiles what is on disk now, and watches every folder that it came from. */
  compile(): SuiteSource {
    const source = compileSuite(this.file);
    const paths = [...Object.keys(source.modules), ...Object.keys(source.resources).map((path) => `res/${path}`)];
    for (const path of [...paths, "res/any"]) this.watchFolder(dirname(join(dirname(this.file), path)));
    return source;
  }

  /** Returns the function that stops listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private watchFolder(folder: string): void {
    if (this.watchers.has(folder) || !existsSync(folder)) return;
    const isResourceFolder = folder.startsWith(join(dirname(this.file), "res"));
    const watcher = watch(folder, { persistent: false }, (_event, name) => {
      if (!isResourceFolder && !/\.(ts|jad)$|^res$/i.test(name ?? "")) return;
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
