import { basename, dirname, join } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import type { CatalogEntry } from "../suite/Catalog.ts";
import { catalogEntry } from "../suite/typescript/catalogEntry.ts";
import type { SuiteSource } from "../suite/typescript/linkSuite.ts";
import { compileSuite, locateSuite, resourceFolderBeside } from "./compileSuite.ts";
import { Watcher } from "./Watcher.ts";

const ID = "local";

/** A suite that its author is editing. */
export class LiveSuite {
  entry: CatalogEntry;
  readonly watcher = new Watcher();
  private readonly file: string;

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

  private watchFolder(folder: string): void {
    const isResourceFolder = folder.startsWith(resourceFolderBeside(this.file));
    this.watcher.watch(folder, (name) => isResourceFolder || /\.(ts|jad)$|^res$/i.test(name));
  }
}
