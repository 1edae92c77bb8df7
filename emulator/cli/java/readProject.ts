import { statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { BadInput } from "../../kernel/BadInput.ts";
import { listedMidlets } from "../../suite/descriptor.ts";
import { type JavaSources, MAX_SOURCE_SIZE } from "../../suite/java/compileJava.ts";
import type { SuiteParts } from "../../suite/java/packSuite.ts";
import { attempt, isSameName, readBytes } from "../files.ts";
import { type Descriptor, findDescriptor } from "./findDescriptor.ts";
import { Layout } from "./Layout.ts";
import { isFolder } from "./options.ts";
import { charsetNamed, decodeSource, literalsIn, withoutComments } from "./sourceText.ts";

const MAX_RESOURCE_BYTES = 32 * 2 ** 20;

const SOURCE = /\.java$/i;
/** Neither a source nor what a build makes is a resource. */
const NO_RESOURCE = /\.(java|class|jar|jad|mf)$/i;
const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const DOTTED_NAME = new RegExp(`${NAME.source}(?:\\.${NAME.source})*`, "gu");

export interface ProjectFiles extends SuiteParts {
  /** By their paths from where the packages begin. */
  readonly sources: JavaSources;
}

/** The layout of the project that a folder is, or that a `.java` file is in. */
export function layoutOf(path: string): Layout {
  if (isFolder(path)) return new Layout(path);
  const heading = withoutComments(readWithin([path], MAX_SOURCE_SIZE, "Java sources")[0].toString());
  const packageName = /^\s*package\s+([^\s;]+)/m.exec(heading)?.[1].split(".") ?? [];
  const folders = dirname(resolve(path)).split(sep);
  const isInItsPackage = isSameName(folders.slice(folders.length - packageName.length).join(), packageName.join());
  return new Layout(resolve(dirname(path), ...(isInItsPackage ? packageName.map(() => "..") : [])), true);
}

/** A folder gives all its sources. A file gives itself and the sources that it names, since its neighbours may be others' work. */
export function readProject(path: string, layout: Layout, encoding?: string): ProjectFiles {
  const charset = encoding === undefined ? undefined : charsetNamed(encoding);
  const mainFile = isFolder(path) ? undefined : resolve(path);
  const found = findDescriptor(layout, mainFile);
  const read = (files: readonly string[]) =>
    readWithin(files, MAX_SOURCE_SIZE, "Java sources").map((bytes, index) => {
      const name = relative(layout.sourceRoot, files[index]).replaceAll(sep, "/");
      return [name, decodeSource(bytes, name, charset)] as const;
    });
  const listed = listedMidlets(found?.attributes ?? new Map()).map(({ className }) => className);
  const files = mainFile
    ? []
    : [...layout.filesUnder(layout.sourceRoot, (name, isInner) => isInner || SOURCE.test(name)).values()];
  if (!mainFile && files.length === 0) throw new BadInput(`${path} has no .java files`);
  const sources = Object.fromEntries(mainFile ? sourcesNamedFrom(mainFile, listed, layout, read) : read(files));

  const descriptor = found && textOf(found, Object.keys(sources));
  const mentions = [descriptor, ...Object.values(sources).flatMap(literalsIn)].join("\n");
  const resources = readResources(layout, mentions, mainFile !== undefined && layout.isFlat);
  return { sources, resources, descriptor, name: layout.name, mainFile: mainFile && basename(mainFile) };
}

function readWithin(files: readonly string[], limit: number, what: string): Buffer[] {
  const size = files.reduce((sum, file) => sum + attempt(`read ${file}`, () => statSync(file).size), 0);
  if (size > limit) throw new BadInput(`the ${what} are larger than the limit of ${limit >> 20} MB`);
  return files.map(readBytes);
}

/** As `javac` does, looks for each class that is named in a file of that name. */
function sourcesNamedFrom(
  mainFile: string,
  classNames: readonly string[],
  layout: Layout,
  read: (files: readonly string[]) => (readonly [string, string])[],
): (readonly [string, string])[] {
  const files = new Set([mainFile]);
  const declared = new Set<string>();
  const sources: (readonly [string, string])[] = [];
  for (const file of files) {
    const [source] = read([file]);
    sources.push(source);
    const code = [withoutComments(source[1]), ...classNames].join(" ");
    for (const [, name] of code.matchAll(/\b(?:class|interface)\s+([^\s{]+)/g)) declared.add(join(dirname(file), name));
    const words = new Set(code.match(NAME));
    const folders = new Set([dirname(file)]);
    for (const name of new Set(code.match(DOTTED_NAME))) {
      let folder = layout.sourceRoot;
      for (const part of name.split(".")) {
        folder = join(folder, part);
        if (!isFolder(folder)) break;
        folders.add(folder);
      }
    }
    for (const folder of folders) {
      for (const name of layout.namesIn(folder).filter((one) => SOURCE.test(one))) {
        const stem = basename(name, extname(name)).normalize();
        if (words.has(stem) && !declared.has(join(folder, stem))) files.add(join(folder, name));
      }
    }
  }
  return sources;
}

function textOf({ attributes, isLeftOver }: Descriptor, sourcePaths: readonly string[]): string {
  const hasSource = (className: string) =>
    sourcePaths.some((path) => isSameName(basename(path), `${className.split(".").at(-1)}.java`));
  const isStale = ([key, value]: [string, string]) =>
    isLeftOver && listedMidlets(new Map([[key, value]])).some(({ className }) => !hasSource(className));
  return [...attributes]
    .filter((entry) => !isStale(entry))
    .map(([key, value]) => `${key}: ${value}\n`)
    .join("");
}

/** `mentions` is the text of the literals. A file that `isLone` may lie among anything, so only what that hints at is taken. */
function readResources(layout: Layout, mentions: string, isLone: boolean): Map<string, Uint8Array> {
  const { root, sourceRoot, isFlat } = layout;
  // Among the sources, `res/` is a folder like any other if the code says "/res/".
  const isPartOfNames = isFlat && /["\s,]\/?res[/"]/i.test(mentions);
  const folder = isPartOfNames
    ? undefined
    : (layout.folderAt(root, "res") ??
      layout.folderAt(root, "src", "main", "resources") ??
      (isLone ? undefined : layout.folderAt(root, "classes")));
  const isHinted = (name: string, isInner: boolean) =>
    mentions.includes(name) || (!isInner && extname(name) !== "" && mentions.includes(extname(name)));
  const among = [...layout.filesUnder(sourceRoot, (name, isInner) => !isLone || isHinted(name, isInner))];
  const files = [
    ...among.filter(([, file]) => !folder || !file.startsWith(folder + sep)),
    ...(folder ? layout.filesUnder(folder) : []),
  ].filter(([name]) => !NO_RESOURCE.test(name));
  const contents = readWithin(
    files.map(([, file]) => file),
    MAX_RESOURCE_BYTES,
    "resources",
  );
  return new Map(files.map(([name], index) => [name, contents[index]]));
}
