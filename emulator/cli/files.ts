import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { BadInput } from "../kernel/BadInput.ts";
import { replaceFile } from "./Replacement.ts";

/** Both the source and its bundle lie two folders below the root of the package. */
export const PACKAGE_ROOT = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

export const BUILT_SITE = join(PACKAGE_ROOT, "dist", "site");

/** Runs a file operation, and turns its failure into a line such as "cannot read x: no such file or directory". */
export function attempt<Result>(what: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!cause) throw error;
    throw new BadInput(`cannot ${what}: ${cause}`);
  }
}

export function readBytes(path: string): Buffer {
  return attempt(`read ${path}`, () => readFileSync(path));
}

/** UTF-8, or the UTF-16 that Notepad and PowerShell can write. */
export function readText(path: string): string {
  return legacyHookDecode(readBytes(path));
}

/** Candybar's own `package.json`. */
export function readManifest(): { version: string; devDependencies: Record<string, string> } {
  return JSON.parse(readText(join(PACKAGE_ROOT, "package.json")));
}

/** macOS may store the accents of a name apart from their letters. */
export const isSameName = (a: string, b: string) => a.normalize().toLowerCase() === b.normalize().toLowerCase();

export function findIgnoringCase(folder: string, name: string): string | undefined {
  const names = attempt(`read ${folder}`, () => readdirSync(folder));
  const found = names.includes(name) ? name : names.find((other) => isSameName(other, name));
  return found && join(folder, found);
}

export function makeFolderFor(path: string): void {
  attempt(`write ${path}`, () => mkdirSync(dirname(path), { recursive: true }));
}

export function writeOutput(path: string, content: string | Uint8Array): void {
  makeFolderFor(path);
  attempt(`write ${path}`, () => replaceFile(path, content));
}
