import { jarNameIn, parseDescriptor } from "../../suite/descriptor.ts";
import { MAX_DESCRIPTOR_BYTES } from "../../suite/jar/readJar.ts";
import { checkJarSize } from "../../suite/jar/unzip.ts";
import type { JarFiles } from "../storage/JarStore.ts";
import { bytesIn, type Found, folderOf, nameOf } from "./Found.ts";

export interface Pair {
  readonly jar: Found;
  jad?: Found;
}

/** A JAD that came without its JAR. */
export interface LoneJad extends Found {
  /** The file that its URL names. */
  readonly jarName: string | undefined;
}

export const isJad = (path: string) => /\.jad$/i.test(path);
export const fold = (name: string) => name.normalize().toLowerCase();
export const ownJarOf = (jadPath: string) => jadPath.replace(/d$/i, "r");

/**
 * Gives each JAR the JAD that is beside it, if it has one. Whatever is not a JAD is taken for a JAR, and judged by its
 * contents later.
 */
export async function pairFiles(files: readonly Found[], signal?: AbortSignal) {
  const pairs = files.filter(({ path }) => !isJad(path)).map((jar): Pair => ({ jar }));
  const byPath = new Map(pairs.map((pair) => [fold(pair.jar.path), pair]));
  const loneJads: LoneJad[] = [];
  const refusals: { path: string; reason: string }[] = [];
  // People rename the two files together and leave the URL as it was, so the URL may even name another game's JAR.
  const strays: Found[] = [];
  for (const jad of files.filter(({ path }) => isJad(path))) {
    const pair = byPath.get(fold(ownJarOf(jad.path)));
    if (pair) pair.jad = jad;
    else strays.push(jad);
  }
  for (const jad of strays) {
    if (signal?.aborted) break;
    try {
      const jarName = jarNameIn(parseDescriptor(await readJad(jad)));
      const pair = byPath.get(fold([folderOf(jad.path), jarName].filter(Boolean).join("/")));
      if (pair?.jad) throw new Error(`${nameOf(jad.path)} was not used, since ${jarName} has another JAD.`);
      if (pair) pair.jad = jad;
      else loneJads.push({ ...jad, jarName });
    } catch (error) {
      refusals.push({ path: jad.path, reason: (error as Error).message });
    }
  }
  return { pairs, loneJads, refusals };
}

export const describeLoneJad = ({ path, jarName }: LoneJad) =>
  `${nameOf(path)} only describes a game: add it together with ${jarName || "its JAR"}.`;

export async function readPair({ jar, jad }: Pair): Promise<JarFiles> {
  const fileName = nameOf(jar.path);
  checkJarSize(jar.size, fileName);
  return { fileName, jar: await bytesIn(await jar.open(), jar.path), jad: jad && (await readJad(jad)) };
}

export async function readJad({ path, size, open }: Found): Promise<Uint8Array> {
  if (size > MAX_DESCRIPTOR_BYTES)
    throw new Error(`${nameOf(path)} is larger than the limit of ${MAX_DESCRIPTOR_BYTES >> 20} MB for a JAD.`);
  return bytesIn(await open(), path);
}
