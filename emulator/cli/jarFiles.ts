import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import { didYouMean } from "../kernel/didYouMean.ts";
import { firstMidlet, jarNameIn, parseDescriptor } from "../suite/descriptor.ts";
import { type JarContents, MAX_DESCRIPTOR_BYTES, readJar } from "../suite/jar/readJar.ts";
import { checkJarSize } from "../suite/jar/unzip.ts";
import { attempt, findIgnoringCase, isSameName, readBytes } from "./files.ts";
import { startPacks } from "./onDemand/packs.ts";

export interface JarFiles {
  readonly jar: Buffer;
  readonly jad: Buffer | undefined;
  readonly contents: JarContents;
}

const sizeOf = (path: string) => attempt(`read ${path}`, () => statSync(path).size);
const beside = (path: string, name: string) => findIgnoringCase(dirname(path), name);
const twin = (path: string, extension: string) => beside(path, basename(path, extname(path)) + extension);

/** Reads the JAR that a `MIDLET` argument stands for, with its JAD. Undefined if it stands for a TypeScript suite. */
export function openJar(midlet: string): JarFiles | undefined {
  const extension = extname(midlet).toLowerCase();
  if (extension === ".jar") return open(midlet);
  if (extension !== ".jad") return undefined;

  const attributes = parseDescriptor(readJad(midlet));
  const name = jarNameIn(attributes);
  const source = `${firstMidlet(attributes)?.className}.ts`;
  const named = name && beside(midlet, name);
  if (!named && beside(midlet, source)) return undefined;
  // People rename the two files together, and leave the URL as it was.
  const jarPath = named || twin(midlet, ".jar");
  if (jarPath) return open(jarPath, midlet);
  if (name) throw new BadInput(`${basename(midlet)} only describes a game: put its JAR, ${name}, in the same folder`);
  return undefined;
}

function open(jarPath: string, jadPath?: string): JarFiles {
  const fileName = basename(jarPath);
  checkJarSize(sizeOf(jarPath), fileName);
  const jar = readBytes(jarPath);
  const descriptor = jadPath ?? twin(jarPath, ".jad") ?? soleJadNaming(jarPath);
  const jad = descriptor === undefined ? undefined : readJad(descriptor);
  const contents = readJar(jar, fileName, jad);
  startPacks(contents.classes.packs);
  return { jar, jad, contents };
}

function soleJadNaming(jarPath: string): string | undefined {
  const folder = dirname(jarPath);
  const entries = readdirSync(folder, { withFileTypes: true });
  const names = new Set(entries.map(({ name }) => name.toLowerCase()));
  // One that has a JAR of its own name is spoken for, which spares reading a whole collection's.
  const jads = entries
    .filter((entry) => entry.isFile() && /\.jad$/i.test(entry.name))
    .filter(({ name }) => !names.has(name.toLowerCase().replace(/jad$/, "jar")))
    .map(({ name }) => join(folder, name))
    .filter((path) => sizeOf(path) <= MAX_DESCRIPTOR_BYTES)
    .filter((path) => isSameName(jarNameIn(parseDescriptor(readBytes(path))) ?? "", basename(jarPath)));
  return jads.length === 1 ? jads[0] : undefined;
}

export function readJad(path: string): Buffer {
  if (sizeOf(path) <= MAX_DESCRIPTOR_BYTES) return readBytes(path);
  throw new BadInput(`${basename(path)} is larger than the limit of ${MAX_DESCRIPTOR_BYTES >> 20} MB for a JAD`);
}

/** The index of the MIDlet that `--midlet` names, by its number from 1, its name or its class. */
export function chooseMidlet({ fileName, midlets }: JarContents, choice?: string | number): number {
  if (choice === undefined) return 0;
  const wanted = String(choice).trim().toLowerCase();
  const index =
    /^\d+$/.test(wanted) && midlets[Number(wanted) - 1]
      ? Number(wanted) - 1
      : midlets.findIndex(({ name, className }) => [name, className].some((text) => text.toLowerCase() === wanted));
  if (index >= 0) return index;
  const names = midlets.map(({ name }) => name);
  throw new BadInput(
    `${fileName} has no MIDlet "${choice}"${didYouMean(wanted, names)}; it has ${listMidlets(midlets)}`,
  );
}

export const listMidlets = (midlets: JarContents["midlets"]) =>
  midlets.map(({ name }, index) => `${index + 1} ${name}`).join(", ");
