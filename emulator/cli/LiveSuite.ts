import { existsSync, type FSWatcher, watch } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import type { CatalogEntry } from "../suite/Catalog.ts";
import type { SuiteSource } from "../suite/typescript/linkSuite.ts";
import { compileSuite, locateSuite, resourceFolderBeside } from "./compileSuite.ts";
import { catalogEntry } from "./suiteFiles.ts";

/** An editor saves in several steps; this is how long they take to settle. */
const SETTLE_MS = 100;

const ID = "local";

/** A suite that its author is editing. */
export class LiveSuite {
  entry: CatalogEntry;
  private readonly file: string;
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly listeners = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined;

  /** A mistake in the code is reported and waited out, since the next save may mend it. */
  constructor(midlet: string, report: (mistake: string) => void) {
    this.file = locateSuite(midlet);
    this.entry = { id: ID, name: basename(this.file), description: "", icon: null };
    this.watchFolder(dirname(this.file));
    try {
      this.compile();
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      report(error.message);
    }
  }

  /** Compiles what is on disk now, and watches every folder that it came from. */
  compile(): SuiteSource {
    const source = compileSuite(this.file, (file) => this.watchFolder(dirname(file)));
    const resources = resourceFolderBeside(this.file);
    this.watchFolder(resources);
    for (const path of Object.keys(source.resources)) this.watchFolder(dirname(join(resources, path)));
    this.entry = catalogEntry(ID, source);
    return source;
  }

  /** Returns the function that stops listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private watchFolder(folder: string): void {
    if (this.watchers.has(folder) || !existsSync(folder)) return;
    const isResourceFolder = folder.startsWith(resourceFolderBeside(this.file));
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
