import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { attempt } from "../files.ts";

const HANDED_IN = /\.(java|ts|zip)$/i;
const NOT_WORK = /^\.|^(node_modules|__MACOSX)$|\.d\.ts$/i;
/** Parts of a path that are nobody's name. */
const ANONYMOUS = /^(main|src|)$/i;

export interface Work {
  /** From the class's folder, with forward slashes. */
  readonly file: string;
  readonly student: string;
  readonly lesson: string | undefined;
  /** Why it will not be read, if it will not. */
  readonly obstacle?: string;
}

/** Everything that was handed in under a folder. A path's lesson is the first of `lessons` that its deepest name has. */
export function findWork(folder: string, lessons: readonly string[]): Work[] {
  const patterns = lessons.map(
    (id) => [id, new RegExp(`(?<!\\p{L})${id.replaceAll("-", "[-_. ]*")}(?!\\p{L})`, "iu")] as const,
  );
  const own = basename(resolve(folder));

  function split(name: string): { lesson?: string; rest: string } {
    for (const spelling of [name, name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")]) {
      const found = patterns.find(([, pattern]) => pattern.test(spelling));
      if (found) return { lesson: found[0], rest: spelling.replace(found[1], "") };
    }
    return { rest: name };
  }

  function describe(path: readonly string[], obstacle?: string): Work {
    const parts = path.map((name) => split(name.replace(HANDED_IN, "")));
    // A browser numbers a second download, as in "battery (1)".
    const names = parts.map(({ rest }) => rest.replace(/\(\d+\)$/, "").replace(/^[-_. ]+|[-_. ]+$/g, ""));
    return {
      file: path.join("/"),
      student: names.filter((name) => !ANONYMOUS.test(name)).join("/") || own,
      lesson: [split(own), ...parts].findLast(({ lesson }) => lesson)?.lesson,
      obstacle,
    };
  }

  function walk(path: readonly string[]): Work[] {
    const where = join(folder, ...path);
    const entries = attempt(`read ${where}`, () => readdirSync(where, { withFileTypes: true }));
    return entries.flatMap((entry) => {
      const inner = [...path, entry.name];
      if (NOT_WORK.test(entry.name)) return [];
      if (entry.isDirectory()) return walkIfAllowed(inner);
      // A link could lead to one of the teacher's own files, which an error message would then quote.
      if (entry.isSymbolicLink()) return describe(inner, "It is a link, and links are not followed.");
      if (!entry.isFile() || !HANDED_IN.test(entry.name)) return [];
      return describe(inner);
    });
  }

  function walkIfAllowed(path: readonly string[]): Work[] {
    try {
      return walk(path);
    } catch (error) {
      return [describe(path, (error as Error).message)];
    }
  }

  return walk([]);
}
