import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync, type Zippable, zipSync } from "fflate";
import * as v from "valibot";
import { BadInput } from "../../kernel/BadInput.ts";
import { attempt, readBytes, readText, writeOutput } from "../files.ts";
import { hashOf, SERVICE_WORKER, type SiteFiles } from "./release.ts";

/** Lists the files that are the site's own. No other is ever replaced or deleted. */
const INVENTORY = "candybar-site.json";
const HEADER = { format: "candybar-site", version: 1 } as const;

/** A name at the top or in one folder, so that no inventory can lead out of the site. */
const SITE_PATH = /^((assets|icons|suites)\/)?\w[\w.-]*$/;

const inventorySchema = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  // A file has two hashes while it is being replaced.
  files: v.record(v.pipe(v.string(), v.regex(SITE_PATH)), v.array(v.string())),
});
type Hashes = Map<string, string[]>;

const hashesOf = (files: SiteFiles): Hashes => new Map([...files].map(([path, content]) => [path, [hashOf(content)]]));
const inventoryOf = (hashes: Hashes) => JSON.stringify({ ...HEADER, files: Object.fromEntries(hashes) }, null, 1);
const entryAt = (path: string) => attempt(`read ${path}`, () => lstatSync(path, { throwIfNoEntry: false }));

/** Writes a site into a folder, or over an earlier one there. Changes nothing if another's file is in the way. */
export function writeFolder(folder: string, files: SiteFiles): void {
  const found = attempt(`write ${folder}`, () => statSync(folder, { throwIfNoEntry: false }));
  if (found && !found.isDirectory()) throw new BadInput(`${folder} is a file; --out names a folder or a .zip`);
  const earlier = readInventory(join(folder, INVENTORY));
  const isInRealFolder = (path: string) => dirname(path) === "." || entryAt(join(folder, dirname(path)))?.isDirectory();
  const isOwn = (path: string) =>
    isInRealFolder(path) &&
    entryAt(join(folder, path))?.isFile() &&
    earlier.get(path)?.includes(hashOf(readBytes(join(folder, path))));

  for (const path of files.keys()) {
    const obstacle = isInRealFolder(path) ? path : dirname(path);
    if (!entryAt(join(folder, obstacle)) || isOwn(path)) continue;
    const why = earlier.has(obstacle) ? "has been changed since it was published" : "is not from candybar site";
    throw new BadInput(`${join(folder, obstacle)} ${why}; move it away, or choose another --out`);
  }

  const hashes = hashesOf(files);
  const stale = [...earlier.keys()].filter((path) => !files.has(path) && isOwn(path));
  // Should this run be cut short, the next still knows every file for its own.
  const both = [...hashes].map(([path, hash]) => [path, [...hash, ...(earlier.get(path) ?? [])]] as [string, string[]]);
  attempt(`write ${folder}`, () => mkdirSync(folder, { recursive: true }));
  writeOutput(join(folder, INVENTORY), inventoryOf(new Map([...earlier, ...both])));
  // The folder may be being served, so what names the other files comes last.
  const isLast = (path: string) => Number(path === "index.html" || path === SERVICE_WORKER);
  for (const [path, content] of [...files].sort(([a], [b]) => isLast(a) - isLast(b)))
    writeOutput(join(folder, path), content);
  for (const path of stale) remove(join(folder, path));
  writeOutput(join(folder, INVENTORY), inventoryOf(hashes));
}

function remove(file: string): void {
  attempt(`delete ${file}`, () => {
    rmSync(file);
    if (readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
  });
}

function readInventory(file: string): Hashes {
  if (!entryAt(file)) return new Map();
  const text = readText(file);
  try {
    return new Map(Object.entries(v.parse(inventorySchema, JSON.parse(text)).files));
  } catch {
    throw new BadInput(`${file} is damaged, or from a newer Candybar; choose another --out`);
  }
}

/** Writes a site as one archive, with `index.html` at its root. It replaces only an archive that holds nothing else. */
export function writeZip(file: string, files: SiteFiles): void {
  if (entryAt(file) && !holdsOnlyASite(readBytes(file)))
    throw new BadInput(`${file} is not as candybar site wrote it; move it away, or choose another --out`);
  const all: SiteFiles = new Map([...files, [INVENTORY, inventoryOf(hashesOf(files))]]);
  const entries: Zippable = Object.fromEntries([...all].map(([path, content]) => [path, Buffer.from(content)]));
  // A fixed date, so that the same site is the same archive.
  writeOutput(file, zipSync(entries, { mtime: new Date(2000, 0) }));
}

function holdsOnlyASite(zip: Uint8Array): boolean {
  try {
    const { [INVENTORY]: inventory } = unzipSync(zip, { filter: ({ name }) => name === INVENTORY });
    const { files } = v.parse(inventorySchema, JSON.parse(Buffer.from(inventory).toString()));
    const others = unzipSync(zip, { filter: ({ name }) => name !== INVENTORY });
    return Object.entries(others).every(([path, content]) => files[path]?.includes(hashOf(content)));
  } catch {
    return false;
  }
}
