import { statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { parseDescriptor } from "../../suite/descriptor.ts";
import { isSameName } from "../files.ts";
import { readJad } from "../jarFiles.ts";
import type { Layout } from "./Layout.ts";

export interface Descriptor {
  readonly attributes: ReadonlyMap<string, string>;
  /** Whether a build left it, so that it may list a MIDlet that has since gone. */
  readonly isLeftOver: boolean;
}

const JAD = /\.jad$|^Application Descriptor$/i;
const MANIFEST = /^manifest\.mf$/i;
const OUTPUT_FOLDERS = ["bin", "dist", "deployed"];

/** A lone file among others takes only the JAD of its own name. */
export function findDescriptor(layout: Layout, mainFile?: string): Descriptor | undefined {
  const { root, sourceRoot } = layout;
  const filesIn = (folder: string | undefined, pattern: RegExp) =>
    folder
      ? layout
          .namesIn(folder)
          .filter((name) => pattern.test(name))
          .map((name) => join(folder, name))
          .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
      : [];
  const stemOf = (path: string) => basename(path, extname(path));
  const read = (path: string) => parseDescriptor(readJad(path));
  const jads = [...new Set([root, sourceRoot])].flatMap((folder) => filesIn(folder, JAD));
  const twin = jads.find((path) => isSameName(stemOf(path), mainFile ? stemOf(mainFile) : layout.name));
  if (mainFile && (twin || layout.isFlat)) return twin ? descriptorOf(read(twin)) : undefined;

  const manifestFolders = [
    root,
    layout.folderAt(root, "META-INF"),
    layout.folderAt(sourceRoot, "META-INF"),
    layout.folderAt(root, "res", "META-INF"),
  ];
  const written = [
    ...(twin ? [twin, ...jads] : jads).map(read),
    ...filesIn(layout.folderAt(root, "nbproject"), /^project\.properties$/i).map(readNetBeans),
    ...manifestFolders.flatMap((folder) => filesIn(folder, MANIFEST)).map(read),
  ].filter(describesSuite);
  // One that states a JAR's size may be what `candybar build` wrote here.
  const best = written.find((attributes) => !attributes.has("MIDlet-Jar-Size")) ?? written[0];
  if (best) return descriptorOf(best);
  const outputs = OUTPUT_FOLDERS.map((name) => layout.folderAt(root, name));
  const built = [JAD, MANIFEST].flatMap((pattern) => outputs.flatMap((folder) => filesIn(folder, pattern)));
  const attributes = built.map(read).find(describesSuite);
  return attributes && descriptorOf(attributes, true);
}

/** The levels in a JAD that `candybar build` made up are worked out again, since the code may have outgrown them. */
function descriptorOf(attributes: Map<string, string>, isLeftOver = attributes.has("MIDlet-Jar-Size")): Descriptor {
  const isMadeUp = isLeftOver && attributes.get("MIDlet-Vendor") === "Unknown";
  const kept = [...attributes].filter(([key]) => !isMadeUp || !key.startsWith("MicroEdition-"));
  return { attributes: new Map(kept), isLeftOver };
}

const describesSuite = (attributes: ReadonlyMap<string, string>) =>
  [...attributes.keys()].some((key) => !/^(Manifest-Version|Created-By|Ant-Version)$/.test(key));

/** NetBeans keeps the descriptor's lines in several properties, with escapes. */
function readNetBeans(path: string): Map<string, string> {
  const values = [
    ...readJad(path)
      .toString("latin1")
      .matchAll(/^manifest\.(?:midlets|others|manifest|jad|apipermissions)=(.*)/gm),
  ];
  const text = values
    .map(([, value]) => value)
    .join("\n")
    .replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, code, letter) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : letter === "n" ? "\n" : letter,
    );
  return parseDescriptor(Buffer.from(text));
}
