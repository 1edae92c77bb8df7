import type { Suite } from "../../api/midp/Suite.ts";
import { jarSuite, textOf } from "../../handset/jarSuite.ts";
import { haveSameBytes } from "../../kernel/bytes.ts";
import { type JarContents, readJar } from "../../suite/jar/readJar.ts";
import { studyJar } from "../../suite/jar/studyJar.ts";
import type { JarFiles } from "../storage/JarStore.ts";
import type { JarSource } from "./protocol.ts";

/** The JAR that was read ahead, until the next launch of any. */
let ahead: { files: JarFiles; contents: JarContents } | undefined;

/** Does as much of a launch as is the same on every handset. */
export async function readAhead(files: JarFiles): Promise<void> {
  const contents = await read(files);
  ahead = { files, contents };
  // The study keeps this, which is its slowest answer.
  void studyJar(contents).floatingPoint;
}

/** Brings the whole VM with it. `code` is the text of the classes. */
export async function linkJar(source: JarSource): Promise<{ suite: Suite; code: string[] }> {
  const known = ahead && areSame(ahead.files, source) ? ahead.contents : undefined;
  ahead = undefined;
  const contents = known ?? (await read(source));
  return { suite: jarSuite(contents, source.midlet), code: textOf(contents) };
}

async function read({ jar, fileName, jad }: JarFiles): Promise<JarContents> {
  const contents = readJar(jar, fileName, jad);
  await contents.classes.loadPacks();
  return contents;
}

const areSame = (a: JarFiles, b: JarFiles) =>
  a.fileName === b.fileName &&
  haveSameBytes(a.jar, b.jar) &&
  (a.jad && b.jad ? haveSameBytes(a.jad, b.jad) : a.jad === b.jad);
