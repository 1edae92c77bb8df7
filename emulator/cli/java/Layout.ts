import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { BadInput } from "../../kernel/BadInput.ts";
import { attempt, findIgnoringCase } from "../files.ts";
import { isFolder } from "./options.ts";

const MAX_FILES = 20_000;

/** What no project means to ship, wherever it lies. */
const LITTER = /^\.|^(node_modules|CVS|__MACOSX|Thumbs\.db|desktop\.ini)$|~$|\.(bak|swp|tmp)$/i;
/** What the tools of the day, and Candybar's own template, keep at the top of a project. */
const TOOLING =
  /^(bin|build|classes|deployed|dist|lib|nbproject|out|target|tmpclasses|tmplib|verified|META-INF|Application Descriptor|build\.xml|project\.properties|package(-lock)?\.json|(README|LICEN[CS]E|COPYING)(\..*)?|.*\.(md|test\.js|iml|pro))$/i;

/** Where the parts of a project lie, as NetBeans, Eclipse, the Wireless Toolkit or Maven would have them. */
export class Layout {
  readonly root: string;
  /** Where the packages begin. */
  readonly sourceRoot: string;
  /** The folders that have been read, which are those to watch. */
  readonly folders = new Set<string>();
  private fileCount = 0;

  /** `folder` is a project's own, or that of its sources. With `holdsPackages`, it is known to be the latter. */
  constructor(folder: string, holdsPackages = false) {
    const given = resolve(folder);
    const [tail = ""] = /[/\\]src([/\\]main[/\\]java)?$/i.exec(given) ?? [];
    // A src/ within src/ is a package.
    const inner =
      holdsPackages || tail ? undefined : (this.folderAt(given, "src", "main", "java") ?? this.folderAt(given, "src"));
    this.sourceRoot = inner ?? given;
    this.root = inner ? given : given.slice(0, given.length - tail.length) || dirname(given);
    this.folders.add(this.root);
  }

  /** Whether the sources lie among the project's other files, and not in a folder of their own. */
  get isFlat(): boolean {
    return this.root === this.sourceRoot;
  }

  get name(): string {
    return basename(this.root);
  }

  /** In any letter case. */
  folderAt(from: string, ...names: string[]): string | undefined {
    const path = names.reduce<string | undefined>(
      (at, name) => (at && isFolder(at) ? findIgnoringCase(at, name) : undefined),
      from,
    );
    return path && isFolder(path) ? path : undefined;
  }

  namesIn(folder: string): string[] {
    this.folders.add(folder);
    return attempt(`read ${folder}`, () => readdirSync(folder))
      .filter((name) => !LITTER.test(name))
      .sort();
  }

  /** The files under a folder, each by its path from there. Only what `isWanted` is taken or entered. */
  filesUnder(top: string, isWanted: (name: string, isFolder: boolean) => boolean = () => true): Map<string, string> {
    const files = new Map<string, string>();
    const entered = new Set<string>();
    const enter = (folder: string, prefix: string) => {
      // A link may lead round in a circle.
      if (entered.size === entered.add(realpathSync(folder)).size) return;
      for (const name of this.namesIn(folder)) {
        if (++this.fileCount > MAX_FILES)
          throw new BadInput(`${top} holds more than ${MAX_FILES} files; name the project's own folder`);
        const path = join(folder, name);
        const stats = attempt(`read ${path}`, () => statSync(path, { throwIfNoEntry: false }));
        if (!stats || (folder === this.root && TOOLING.test(name)) || !isWanted(name, stats.isDirectory())) continue;
        if (stats.isDirectory()) enter(path, `${prefix}${name}/`);
        else if (stats.isFile()) files.set(prefix + name.normalize(), path);
      }
    };
    enter(top, "");
    return files;
  }
}
