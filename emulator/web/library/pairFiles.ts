import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import { jarNameIn, parseDescriptor } from "../../suite/descriptor.ts";
import { MAX_DESCRIPTOR_BYTES } from "../../suite/jar/readJar.ts";
import { checkJarSize } from "../../suite/jar/unzip.ts";
import type { JarEntry } from "../storage/JarStore.ts";
import { suiteKeyOf } from "./kin.ts";
import type { Library } from "./Library.ts";

interface Pair {
  readonly jar: File;
  jad?: Uint8Array;
}

const isJad = ({ name }: File) => /\.jad$/i.test(name);
const fold = (name: string) => name.normalize().toLowerCase();

/** A JAD that came without its JAR. */
interface LoneJad {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Gives each JAR its JAD, if it has one. Whatever is not a JAD is taken for a JAR, and judged by its contents later. */
export async function pairFiles(files: readonly File[]) {
  const pairs: Pair[] = files.filter((file) => !isJad(file)).map((jar) => ({ jar }));
  const loneJads: LoneJad[] = [];
  const refusals: string[] = [];
  for (const file of files.filter(isJad)) {
    try {
      if (file.size > MAX_DESCRIPTOR_BYTES)
        throw new Error(`${file.name} is larger than the limit of ${MAX_DESCRIPTOR_BYTES >> 20} MB for a JAD.`);
      const jad = { name: file.name, bytes: await readBytes(file) };
      const pair = namedBy(jad, pairs, ({ jar }) => jar.name);
      if (pair) pair.jad = jad.bytes;
      else loneJads.push(jad);
    } catch (error) {
      refusals.push((error as Error).message);
    }
  }
  return { pairs, loneJads, refusals };
}

/** The installed JAR that a JAD describes: by its file's name, or else as the only game of that name and vendor. */
export async function findJarOf(jad: LoneJad, library: Library, entries: readonly JarEntry[]) {
  const attributes = parseDescriptor(jad.bytes);
  const key = suiteKey(attributes.get("MIDlet-Vendor") ?? "", attributes.get("MIDlet-Name") ?? "");
  const namesakes = entries.filter((entry) => suiteKeyOf(entry) === key);
  const named = [];
  for (const entry of namesakes.length > 0 ? namesakes : entries)
    named.push({ entry, fileName: entry.fileName ?? (await library.filesOf(entry)).fileName });
  named.sort((a, b) => Number(a.entry.suiteName !== undefined) - Number(b.entry.suiteName !== undefined));
  const entry = namedBy(jad, named, ({ fileName }) => fileName)?.entry ?? (namesakes.length === 1 && namesakes[0]);
  if (entry) return { entry, files: await library.filesOf(entry) };
  throw new Error(`${jad.name} only describes a game: add it together with ${jarNameIn(attributes) || "its JAR"}.`);
}

function namedBy<Jar>(jad: LoneJad, jars: readonly Jar[], nameOf: (jar: Jar) => string): Jar | undefined {
  const called = (name = "") => jars.find((jar) => fold(nameOf(jar)) === fold(name));
  // People rename the two files together and leave the URL as it was, so the URL may even name another game's JAR.
  return called(jad.name.replace(/d$/i, "r")) ?? called(jarNameIn(parseDescriptor(jad.bytes)));
}

export async function readBytes(file: File): Promise<Uint8Array> {
  checkJarSize(file.size, file.name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} could not be read; if it is a folder, add the JARs that are in it.`);
  }
}
