// Compiles the programs in tests/java: those named as arguments, or else all. tests/java/programs.test.ts describes them.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { unzipSync } from "fflate";
import type { JavaSources } from "../suite/java/compileJava.ts";
import { ECJ_OPTIONS, hasEcj, OPENJDK_OPTIONS, run } from "./java/jdk.ts";
import { buildLauncher, LAUNCHER } from "./java/launcher.ts";
import {
  compile,
  type Files,
  isPlain,
  PROGRAMS,
  programNames,
  readFolder,
  readSources,
  writeFolder,
  writeJar,
} from "./java/programs.ts";
import { buildStubs } from "./java/stubs.ts";

/** These test the VM on another compiler's code, above all on the `jsr` that ours never writes. */
const FROM_ECJ = ["bench", "generated", "obfuscated", "objects", "suspension"];

const isEcjInstalled = hasEcj();

function compileWithEcj(sources: JavaSources, scratch: string): Files {
  const [from, to] = [writeFolder(join(scratch, "sources"), sources), join(scratch, "classes")];
  run("ecj", ...ECJ_OPTIONS, ...(isPlain(sources) ? [] : ["-bootclasspath", stubsIn(scratch)]), "-d", to, from);
  return readFolder(to);
}

const stubsIn = (scratch: string) => writeJar(join(scratch, "stubs.jar"), buildStubs());

const withoutMissing = (classes: Files): Files =>
  Object.fromEntries(Object.entries(classes).filter(([path]) => !basename(path).startsWith("Missing")));

function obfuscate(classes: Files, options: string, scratch: string): Files {
  const [from, to] = [writeJar(join(scratch, "clear.jar"), classes), join(scratch, "obfuscated.jar")];
  const kept = [
    "class Main { public static void main(java.lang.String[]); }",
    "class * extends javax.microedition.midlet.MIDlet",
  ];
  const keeping = kept.flatMap((rule) => ["-keep", rule]);
  run(
    "proguard",
    "-injars",
    from,
    "-outjars",
    to,
    "-libraryjars",
    stubsIn(scratch),
    "-dontwarn",
    ...keeping,
    `@${options}`,
  );
  return unzipSync(readFileSync(to));
}

function manifestOf(name: string, midletClass: string, extra: string): Uint8Array {
  const lines = [
    "Manifest-Version: 1.0",
    `MIDlet-Name: ${name}`,
    "MIDlet-Vendor: Candybar",
    "MIDlet-Version: 1.0",
    `MIDlet-1: ${name}, , ${midletClass}`,
    "MicroEdition-Configuration: CLDC-1.1",
    "MicroEdition-Profile: MIDP-2.0",
  ];
  return Buffer.from(`${lines.join("\n")}\n${extra}`);
}

/** Returns what it did. */
async function build(name: string, scratch: string): Promise<string> {
  const folder = join(PROGRAMS, name);
  const [options, attributes] = [join(folder, "proguard.pro"), join(folder, "attributes.txt")];
  const sources = await readSources(name);
  if (!sources["Main.java"]) throw new Error(`${folder} has no Main.java`);
  const isFromEcj = FROM_ECJ.includes(name);
  if (isFromEcj && !isEcjInstalled) return `Left ${name} as it was, since it needs ecj`;

  const pack = (path: string, classes: Files) =>
    writeJar(path, {
      ...(existsSync(options) ? obfuscate(withoutMissing(classes), options, scratch) : withoutMissing(classes)),
      ...(isPlain(sources) ? { [`${LAUNCHER}.class`]: buildLauncher() } : {}),
      ...readFolder(join(folder, "res")),
      "META-INF/MANIFEST.MF": manifestOf(
        name,
        isPlain(sources) ? LAUNCHER : "Main",
        existsSync(attributes) ? readFileSync(attributes, "utf8") : "",
      ),
    });
  const jar = pack(join(folder, "program.jar"), isFromEcj ? compileWithEcj(sources, scratch) : compile(sources));
  if (!isPlain(sources)) return `Built ${name}`;
  if (!isEcjInstalled) return `Built ${name}, but left its expected.txt, which needs ecj`;
  const oracle = isFromEcj ? jar : pack(join(scratch, "oracle.jar"), compileWithEcj(sources, scratch));
  writeFileSync(join(folder, "expected.txt"), run("java", ...OPENJDK_OPTIONS, "-cp", oracle, "Main"));
  return `Built ${name}`;
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : programNames()) {
  const scratch = mkdtempSync(join(tmpdir(), "candybar-java-"));
  try {
    console.log(await build(name, scratch));
  } catch (error) {
    console.error(`${name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
