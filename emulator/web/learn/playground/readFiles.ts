import { toBase64 } from "@exodus/bytes/base64.js";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { checkJarSize, unzip } from "../../../suite/jar/unzip.ts";
import { baseNameOf, type Files, isJava, isResource, RESOURCES } from "../editor/Files.ts";

/** A file that was picked or dropped, with its path from the folder that it came in. */
export type Picked = readonly [path: string, file: Blob];

const TEXT = /\.(java|ts|jad)$/i;
/** What tools write, and what describes a project to them. */
export const NOT_A_FOLDER_OF_OURS = /^(\..*|__MACOSX|node_modules|build|dist|bin|deployed|nbproject|META-INF)$/i;
const NOT_OURS =
  /^(\.|readme|licen[cs]e|(tsconfig|package|package-lock)\.json$|build\.xml$)|\.(class|jar|js|d\.ts|test\.ts)$/i;

/**
 * A MIDlet's files, from any mixture of files, folders and ZIP archives. Whatever is neither a source nor a descriptor
 * becomes a resource. Throws if they come to more than `mostKb`.
 */
export async function readFiles(
  picked: readonly Picked[],
  mostKb: number,
  isWanted = (_path: string) => true,
): Promise<Files> {
  const all = (await Promise.all(picked.map(unpack))).flat().filter(([path]) => isOurs(path));
  const top = topFolderOf(all.map(([path]) => path));
  const wanted = all
    .map(([path, file]) => [placeOf(path.slice(top.length)), file] as const)
    .filter(([path]) => isWanted(path));
  if (wanted.reduce((size, [, file]) => size + file.size, 0) > mostKb * 1024) {
    const name = picked.length === 1 ? `${picked[0][0]} is` : "Those files are";
    throw new Error(`${name} too large. The limit is ${mostKb} KB in all.`);
  }
  const entries: string[][] = await Promise.all(wanted.map(async ([path, file]) => [path, await read(path, file)]));
  return Object.fromEntries(entries.length === 1 ? entries.map(nameAfterClass) : entries);
}

/** A file that is handed in is named after its lesson or its author, and Java wants the name of its public class. */
function nameAfterClass([path, text]: string[]): string[] {
  const name = isJava(path) && /^public\s+(?:final\s+)?class\s+([\p{L}\p{N}_$]+)/mu.exec(text)?.[1];
  return [name ? `${path.slice(0, -baseNameOf(path).length)}${name}.java` : path, text];
}

async function unpack([path, file]: Picked): Promise<Picked[]> {
  if (path.includes("/") || !/\.zip$/i.test(path)) return [[path, file]];
  checkJarSize(file.size, path);
  const entries = unzip(new Uint8Array(await file.arrayBuffer()), path);
  return [...entries].map(([inner, bytes]) => [inner, new Blob([bytes as BlobPart])]);
}

function isOurs(path: string): boolean {
  const name = baseNameOf(path);
  const isScript = /\.(java|ts)$/i.test(name) && !/^\.|\.(d|test)\.ts$/i.test(name);
  return (
    (isScript || !NOT_OURS.test(name)) &&
    !path
      .split("/")
      .slice(0, -1)
      .some((folder) => NOT_A_FOLDER_OF_OURS.test(folder))
  );
}

/** The project's own folder, if everything is in one. */
function topFolderOf(paths: readonly string[]): string {
  const top = paths[0]?.slice(0, paths[0].indexOf("/") + 1) ?? "";
  return !/^(res|src)\/$/i.test(top) && paths.every((path) => path.startsWith(top)) ? top : "";
}

function placeOf(path: string): string {
  const resource = /^(?:res|src\/main\/resources)\/(.*)/i.exec(path)?.[1];
  if (resource) return RESOURCES + resource;
  const inner = path.replace(/^src\/(main\/java\/)?/i, "");
  return TEXT.test(inner) ? inner.replace(TEXT, (extension) => extension.toLowerCase()) : RESOURCES + inner;
}

/** Text is as the editor holds it: with no byte order mark, and LF line ends. */
async function read(path: string, file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isResource(path)) return toBase64(bytes);
  const text = legacyHookDecode(bytes);
  if (text.includes("\0")) throw new Error(`${path} is not code saved as text.`);
  // In a comment it does no harm, but in a string it would be lost without a word.
  if (/"[^"\n]*\uFFFD[^"\n]*"/.test(text))
    throw new Error(`${path} is not in UTF-8. Save it in UTF-8, and open it again.`);
  return text.replace(/\r\n?/g, "\n");
}
