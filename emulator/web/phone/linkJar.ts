import type { Suite } from "../../api/midp/Suite.ts";
import { jarSuite, textOf } from "../../handset/jarSuite.ts";
import { readJar } from "../../suite/jar/readJar.ts";
import type { JarSource } from "./protocol.ts";

/** Brings the whole VM with it. `code` is the text of the classes. */
export async function linkJar({ jar, fileName, jad, midlet }: JarSource): Promise<{ suite: Suite; code: string[] }> {
  const contents = readJar(jar, fileName, jad);
  await contents.classes.loadPacks();
  return { suite: jarSuite(contents, midlet), code: textOf(contents) };
}
