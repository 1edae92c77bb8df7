// Compiles the programs in tests/java: those named as arguments, or else all. tests/java/programs.test.ts describes them.

import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { unzipSync, zipSync } from "fflate";
import { buildLauncher, LAUNCHER } from "./java/launcher.ts";

/** By path. */
type Files = Record<string, Uint8Array>;

const PROGRAMS = fileURLToPath(new URL("../../tests/java", import.meta.url));
/** The tools run for a second or so, which is too short for Java's optimising compiler to pay. */
const QUICK_JAVA = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
/** As the default phone has them, except that what is printed is kept as UTF-8. */
const OPENJDK_SETTINGS = ["file.encoding=ISO-8859-1", "sun.stdout.encoding=UTF-8", "user.timezone=UTC"];

function run(command: string, ...args: string[]): Buffer {
  return execFileSync(command, args, { env: { ...process.env, JDK_JAVA_OPTIONS: QUICK_JAVA }, stdio: "pipe" });
}

function readFolder(folder: string): Files {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path))]));
}

/** The same files always give the same bytes. */
function writeJar(path: string, files: Files): string {
  const sorted = Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(path, zipSync(Object.fromEntries(sorted), { level: 9, mtime: new Date(2006, 0, 1) }));
  return path;
}

async function readSources(folder: string): Promise<Record<string, string>> {
  const written = Object.entries(readFolder(folder)).filter(([path]) => path.endsWith(".java"));
  const generator = join(folder, "generate.ts");
  return {
    ...Object.fromEntries(written.map(([path, bytes]) => [path, bytes.toString()])),
    ...(existsSync(generator) ? (await import(pathToFileURL(generator).href)).generateSources() : {}),
  };
}

function compile(sources: Record<string, string>, scratch: string, library: string[]): Files {
  const [from, to] = [join(scratch, "sources"), join(scratch, "classes")];
  for (const [path, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(from, path)), { recursive: true });
    writeFileSync(join(from, path), text);
  }
  run("ecj", "-source", "1.3", "-target", "1.1", "-encoding", "UTF-8", "-nowarn", ...library, "-d", to, from);
  return Object.fromEntries(Object.entries(readFolder(to)).filter(([path]) => !basename(path).startsWith("Missing")));
}

function obfuscate(classes: Files, options: string, scratch: string, stubs: string): Files {
  const [from, to] = [writeJar(join(scratch, "clear.jar"), classes), join(scratch, "obfuscated.jar")];
  const kept = [
    "class Main { public static void main(java.lang.String[]); }",
    "class * extends javax.microedition.midlet.MIDlet",
  ];
  const keeping = kept.flatMap((rule) => ["-keep", rule]);
  run("proguard", "-injars", from, "-outjars", to, "-libraryjars", stubs, "-dontwarn", ...keeping, `@${options}`);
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

async function build(name: string, scratch: string): Promise<void> {
  const folder = join(PROGRAMS, name);
  const [options, attributes] = [join(folder, "proguard.pro"), join(folder, "attributes.txt")];
  const sources = await readSources(folder);
  if (!sources["Main.java"]) throw new Error(`${folder} has no Main.java`);
  const isPlain = /\bstatic void main\(/.test(sources["Main.java"]);
  const stubs = join(scratch, "stubs.jar");
  if (!isPlain || existsSync(options)) writeJar(stubs, (await import("./java/stubs.ts")).buildStubs());

  const compiled = compile(sources, scratch, isPlain ? [] : ["-bootclasspath", stubs]);
  const jar = writeJar(join(folder, "program.jar"), {
    ...(existsSync(options) ? obfuscate(compiled, options, scratch, stubs) : compiled),
    ...(isPlain ? { [`${LAUNCHER}.class`]: buildLauncher() } : {}),
    ...readFolder(join(folder, "res")),
    "META-INF/MANIFEST.MF": manifestOf(
      name,
      isPlain ? LAUNCHER : "Main",
      existsSync(attributes) ? readFileSync(attributes, "utf8") : "",
    ),
  });
  if (!isPlain) return;
  const settings = OPENJDK_SETTINGS.map((setting) => `-D${setting}`);
  writeFileSync(join(folder, "expected.txt"), run("java", ...settings, "-cp", jar, "Main"));
}

const all = readdirSync(PROGRAMS).filter((name) => statSync(join(PROGRAMS, name)).isDirectory());
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const scratch = mkdtempSync(join(tmpdir(), "candybar-java-"));
  try {
    await build(name, scratch);
    console.log(`Built ${name}`);
  } catch (error) {
    console.error(`${name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
