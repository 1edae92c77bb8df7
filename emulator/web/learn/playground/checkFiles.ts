import { fromBase64 } from "@exodus/bytes/base64.js";
import { type Files, isDescriptor, isJava, isResource, isSource, isTypeScript } from "../editor/Files.ts";

/** Each version is stored whole, among the 5 MB or so that a browser gives a site. */
export const MOST_KB = 512;
const MOST_FILES = 200;
const PATH = /^(?!\/)(?!.*(^|\/)\.{0,2}(\/|$))[^\p{Cc}\\:*?"<>|]{1,200}$/u;

/** Throws an `Error` that says why the playground cannot hold these files, if it cannot. */
export function checkFiles(files: Files): void {
  const paths = Object.keys(files);
  if (paths.length > MOST_FILES) throw new Error(`The playground holds at most ${MOST_FILES} files.`);
  const odd = paths.find((path) => !PATH.test(path) || !(isSource(path) || isDescriptor(path) || isResource(path)));
  if (odd !== undefined) {
    throw new Error(`"${odd.slice(0, 80)}" cannot be a file's name. It must end in .java, .ts or .jad, or be in res/.`);
  }
  if (!paths.some(isSource)) throw new Error("A MIDlet needs at least one .java or .ts file.");
  if (paths.some(isJava) && paths.some(isTypeScript))
    throw new Error("A MIDlet is in Java or in TypeScript, not both.");
  if (paths.filter(isDescriptor).length > 1) throw new Error("A MIDlet has only one descriptor (.jad).");
  const size = paths.reduce((sum, path) => sum + (isResource(path) ? fromBase64(files[path]) : files[path]).length, 0);
  if (size > MOST_KB * 1024) throw new Error(`The playground holds at most ${MOST_KB} KB in all.`);
}
