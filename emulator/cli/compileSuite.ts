import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import { deflateRawSync } from "node:zlib";
import { BadInput } from "../kernel/BadInput.ts";
import { didYouMean } from "../kernel/didYouMean.ts";
import { firstMidlet, parseDescriptor } from "../suite/descriptor.ts";
import type { SuiteSource } from "../suite/typescript/linkSuite.ts";
import { builtInName, builtInSuites } from "./builtIns.ts";
import { compileModules } from "./compileModules.ts";
import { findIgnoringCase, readBytes } from "./files.ts";

const MAX_RESOURCE_BYTES = 32 * 1024 * 1024;

/** As the compiler writes a module's own, and one passed on from another. */
const DEFAULT_EXPORT = /exports\.\s*default\b|'default'/;

/** Compiles a suite, and refuses one that has no MIDlet to start. */
export function compileRunnable(midlet: string): SuiteSource {
  const source = compileSuite(midlet);
  if (!DEFAULT_EXPORT.test(source.modules[source.entry].code)) {
    throw new BadInput(`${source.entry} has no default export: write "export default class" for its MIDlet`);
  }
  return source;
}

/** `beforeRead` hears of each source file, even one that then fails to compile. */
export function compileSuite(midlet: string, beforeRead?: (file: string) => void): SuiteSource {
  const file = locateSuite(midlet);
  const { mainFile, attributes } = describe(file);
  const isBuiltIn = [...builtInSuites().values()].includes(file);
  const { entry, modules, ownCode } = compileModules(mainFile, !isBuiltIn, beforeRead);
  const resources = readResources(resourceFolderBeside(mainFile));
  return { attributes: [...attributes], entry, modules, resources, jarSize: estimateJarSize(ownCode, resources) };
}

/** As a JAR would hold them: each resource compressed on its own, and the code, which bytecode would be near in size. */
function estimateJarSize(ownCode: string[], resources: SuiteSource["resources"]): number {
  const code = ownCode.map((text) => text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, ""));
  const files = [code.join(""), ...Object.values(resources).map((text) => Buffer.from(text, "base64"))];
  return files.reduce((total, file) => total + deflateRawSync(file).length, 0);
}

/** The file that a `MIDLET` argument stands for. */
export function locateSuite(midlet: string): string {
  const builtIns = builtInSuites();
  const builtIn = builtIns.get(builtInName(midlet) ?? "");
  if (builtIn) return builtIn;
  const extension = extname(midlet).toLowerCase();
  if (extension !== ".ts" && extension !== ".jad") {
    const names = [...builtIns.keys()];
    const hint = didYouMean(midlet, names) || `; the games are ${names.join(", ")}`;
    throw new BadInput(`"${midlet}" is no built-in game, folder, or .jar, .jad, .java, .ts or .midlet file${hint}`);
  }
  if (!existsSync(midlet)) throw new BadInput(`cannot read ${midlet}: no such file`);
  return resolve(midlet);
}

function describe(file: string): { mainFile: string; attributes: Map<string, string> } {
  const folder = dirname(file);
  const stem = basename(file, extname(file));
  const isDescriptor = extname(file).toLowerCase() === ".jad";
  const descriptor = isDescriptor ? file : findIgnoringCase(folder, `${stem}.jad`);
  const attributes = new Map([
    // Projects tend to call their MIDlet the same, and the name decides whose record stores it opens.
    ["MIDlet-Name", /^(main|index)$/i.test(stem) ? basename(folder) : stem],
    ["MIDlet-Vendor", "Unknown"],
    ...(descriptor ? parseDescriptor(readBytes(descriptor)) : []),
  ]);
  if (!isDescriptor) return { mainFile: file, attributes };

  const className = firstMidlet(attributes)?.className;
  if (!className) throw new BadInput(`${basename(file)} has no "MIDlet-1: name, icon, class" line`);
  const mainFile = findIgnoringCase(folder, `${className}.ts`);
  if (!mainFile) throw new BadInput(`${basename(file)}: neither its JAR nor ${className}.ts lies beside it`);
  return { mainFile, attributes };
}

export function resourceFolderBeside(file: string): string {
  return findIgnoringCase(dirname(file), "res") ?? join(dirname(file), "res");
}

function readResources(folder: string): Record<string, string> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return {};
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => ({ path, stats: statSync(join(folder, path), { throwIfNoEntry: false }) }))
    .filter(({ stats }) => stats?.isFile());
  if (files.reduce((total, { stats }) => total + (stats?.size ?? 0), 0) > MAX_RESOURCE_BYTES) {
    throw new BadInput(`${folder} holds more than ${MAX_RESOURCE_BYTES >> 20} MB`);
  }
  const paths = files.map(({ path }) => path).sort();
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, "/"), readBytes(join(folder, path)).toString("base64")]),
  );
}
