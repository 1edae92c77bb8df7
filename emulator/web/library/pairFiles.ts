import { jarNameIn, parseDescriptor } from "../../handset/descriptor.ts";
import { MAX_DESCRIPTOR_BYTES } from "../../handset/jar/readJar.ts";
import { checkJarSize } from "../../handset/jar/unzip.ts";

export interface Pair {
  readonly jar: File;
  jad?: Uint8Array;
}

const isJad = ({ name }: File) => /\.jad$/i.test(name);
const fold = (name: string) => name.normalize().toLowerCase();

/** Gives each JAR its JAD, if it has one. Whatever is not a JAD is taken for a JAR, and judged by its contents later. */
export async function pairFiles(files: readonly File[]): Promise<{ pairs: Pair[]; refusals: string[] }> {
  const pairs: Pair[] = files.filter((file) => !isJad(file)).map((jar) => ({ jar }));
  const refusals: string[] = [];
  for (const file of files.filter(isJad)) {
    try {
      await attach(file, pairs);
    } catch (error) {
      refusals.push((error as Error).message);
    }
  }
  return { pairs, refusals };
}

async function attach(file: File, pairs: readonly Pair[]): Promise<void> {
  if (file.size > MAX_DESCRIPTOR_BYTES) {
    throw new Error(`${file.name} is larger than the limit of ${MAX_DESCRIPTOR_BYTES >> 20} MB for a JAD.`);
  }
  const jad = await readBytes(file);
  const wanted = jarNameIn(parseDescriptor(jad));
  const called = (name = "") => pairs.find(({ jar }) => fold(jar.name) === fold(name));
  // People rename the two files together and leave the URL as it was, so the URL may even name another game's JAR.
  const pair = called(file.name.replace(/d$/i, "r")) ?? called(wanted);
  if (!pair) throw new Error(`${file.name} only describes a game: add it together with ${wanted || "its JAR"}.`);
  pair.jad = jad;
}

export async function readBytes(file: File): Promise<Uint8Array> {
  checkJarSize(file.size, file.name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} could not be read; if it is a folder, add the JARs that are in it.`);
  }
}
