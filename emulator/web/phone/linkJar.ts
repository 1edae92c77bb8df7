import { jarSuite, textOf } from "../../handset/jarSuite.ts";
import type { SavableSuite } from "../../handset/state/Snapshot.ts";
import { haveSameBytes } from "../../kernel/bytes.ts";
import { readJar } from "../../suite/jar/readJar.ts";
import type { JarFiles } from "../storage/JarStore.ts";
import type { JarSource } from "./protocol.ts";

/** `code` is the text of the classes. */
interface Linked {
  readonly suite: SavableSuite;
  readonly code: string[];
}

/** The first MIDlet of the JAR that was read ahead, until the next launch of any. */
let ahead: { files: JarFiles; linked: Linked } | undefined;

/** Does as much of a launch as is the same on every handset. */
export async function readAhead(files: JarFiles): Promise<void> {
  const linked = await link(files, 0);
  ahead = { files, linked };
  // The suite keeps these, which are its slowest answers.
  linked.suite.saving.fingerprint();
  void linked.suite.needs?.floatingPoint;
}

/** Brings the whole VM with it. */
export async function linkJar(source: JarSource): Promise<Linked> {
  const known = ahead && source.midlet === 0 && areSame(ahead.files, source) ? ahead.linked : undefined;
  ahead = undefined;
  return known ?? link(source, source.midlet);
}

async function link({ jar, fileName, jad }: JarFiles, midlet: number): Promise<Linked> {
  const contents = readJar(jar, fileName, jad);
  await contents.classes.loadPacks();
  return { suite: jarSuite(contents, midlet), code: textOf(contents) };
}

const areSame = (a: JarFiles, b: JarFiles) =>
  a.fileName === b.fileName &&
  haveSameBytes(a.jar, b.jar) &&
  (a.jad && b.jad ? haveSameBytes(a.jad, b.jad) : a.jad === b.jad);
