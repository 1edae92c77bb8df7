import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { compileJava, type JavaSources } from "../../suite/java/compileJava.ts";
import { describeDiagnostic } from "../../suite/java/Diagnostic.ts";

/** By path. */
export type Files = Record<string, Uint8Array>;

export const PROGRAMS = fileURLToPath(new URL("../../../tests/java", import.meta.url));

export const programNames = () => readdirSync(PROGRAMS).filter((name) => statSync(join(PROGRAMS, name)).isDirectory());

export function readFolder(folder: string): Files {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path))]));
}

export function writeFolder(folder: string, files: Files | JavaSources): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The same files always give the same bytes. */
export function writeJar(path: string, files: Files): string {
  const sorted = Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(path, zipSync(Object.fromEntries(sorted), { level: 9, mtime: new Date(2006, 0, 1) }));
  return path;
}

export async function readSources(name: string): Promise<JavaSources> {
  const folder = join(PROGRAMS, name);
  const written = Object.entries(readFolder(folder)).filter(([path]) => path.endsWith(".java"));
  const generator = join(folder, "generate.ts");
  return {
    ...Object.fromEntries(written.map(([path, bytes]) => [path, bytes.toString()])),
    ...(existsSync(generator) ? (await import(pathToFileURL(generator).href)).generateSources() : {}),
  };
}

/** Whether it is an ordinary program, which OpenJDK can run too, and not a MIDlet. */
export const isPlain = (sources: JavaSources) => /\bstatic void main\(/.test(sources["Main.java"] ?? "");

/** The programs also try what no phone has, since JARs that were built against Java SE use it. */
export function compile(sources: JavaSources): Files {
  const { classes, diagnostics } = compileJava(sources, { apis: "none" });
  if (diagnostics.length > 0) throw new Error(diagnostics.map(describeDiagnostic).join("\n"));
  return Object.fromEntries(classes);
}
