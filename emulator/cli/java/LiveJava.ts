import { basename, dirname, resolve } from "node:path";
import { BadInput } from "../../kernel/BadInput.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { ServedJar } from "../ServedJar.ts";
import { Watcher } from "../Watcher.ts";
import { JavaProject } from "./JavaProject.ts";
import { isFolder, type JavaSettings } from "./options.ts";
import { layoutOf } from "./readProject.ts";
import { charsetNamed } from "./sourceText.ts";

/** What the server and other builds may write beside the sources, and the files that editors hide. */
const IGNORED = /^\.|~$|\.(jar|class|log|tmp|swp)$/i;

/** Java sources that their author is editing. They are built again at each save. */
export class LiveJava {
  readonly watcher = new Watcher();
  /** The JAR, or else why there is none. The next save may mend that. */
  private latest: ServedJar | BadInput;

  constructor(
    private readonly path: string,
    private readonly settings: JavaSettings,
    private readonly report: (mistake: string) => void,
  ) {
    // No save can mend a wrong path or option.
    layoutOf(path);
    if (settings.encoding !== undefined) charsetNamed(settings.encoding);
    this.latest = this.build();
    this.watcher.onChange(() => {
      this.latest = this.build();
    });
  }

  get entry(): CatalogEntry {
    if (this.latest instanceof ServedJar) return this.latest.entry;
    return { id: "local", name: basename(resolve(this.path)), description: "", icon: null };
  }

  get files(): ReadonlyMap<string, Buffer> {
    return this.latest instanceof ServedJar ? this.latest.files : new Map();
  }

  /** The page asks for a suite's code only if it is no JAR, which here means that the build failed. */
  compile(): never {
    throw this.latest instanceof BadInput
      ? this.latest
      : new BadInput("The sources have changed; load the page again.");
  }

  private build(): ServedJar | BadInput {
    let folders: Iterable<string> = [isFolder(this.path) ? this.path : dirname(this.path)];
    try {
      const layout = layoutOf(this.path);
      folders = layout.folders;
      return new ServedJar(new JavaProject(this.path, this.settings, layout).buildForAny());
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      // The report may be going to a file in a watched folder, so a repeat would never end.
      if (!(this.latest instanceof BadInput && this.latest.message === error.message)) this.report(error.message);
      return error;
    } finally {
      for (const folder of folders) this.watcher.watch(folder, (name) => !IGNORED.test(name));
    }
  }
}
