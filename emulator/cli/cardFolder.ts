import { lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CARD_BYTES, type Card } from "../api/midp/card/Card.ts";
import { foldName, isValidName, MAX_DEPTH } from "../api/midp/card/names.ts";
import type { CardEdit } from "../handset/session/OutsideInput.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { attempt } from "./files.ts";
import { replaceFile } from "./Replacement.ts";

// A MIDlet only ever has a copy of a folder. Neither way is a link followed.

/** About what an empty file takes of the card. */
const ENTRY_BYTES = 200;

type Warn = (message: string) => void;

/** What puts a copy of the folder on a card. */
export function readFolder(folder: string, warn: Warn): CardEdit[] {
  let size = 0;
  const read = (above: readonly string[]): CardEdit[] => {
    const here = join(folder, ...above);
    const taken = new Set<string>();
    return attempt(`read ${here}`, () => readdirSync(here).sort()).flatMap((name): CardEdit[] => {
      const [file, path] = [join(here, name), [...above, name]];
      const stats = lstatSync(file, { throwIfNoEntry: false });
      const leaveOut = (reason: string) => {
        warn(`${file} is left off the memory card: ${reason}`);
        return [];
      };
      if (!stats || !isValidName(name)) return leaveOut("a card cannot have such a name");
      if (!stats.isFile() && !stats.isDirectory()) return leaveOut("it is a link or a device");
      if (taken.has(foldName(name))) return leaveOut("another name differs from it only in letter case");
      if (path.length > MAX_DEPTH) return leaveOut(`it is more than ${MAX_DEPTH} folders deep`);
      taken.add(foldName(name));
      size += ENTRY_BYTES + (stats.isFile() ? stats.size : 0);
      if (size > CARD_BYTES)
        throw new BadInput(`${folder} has more than the ${CARD_BYTES >> 20} MB that the memory card holds`);
      const edit = { type: "putFile", path: path.join("/") } as const;
      if (stats.isDirectory()) return [edit, ...read(path)];
      return [{ ...edit, data: attempt(`read ${file}`, () => readFileSync(file, "base64")) }];
    });
  };
  return read([]);
}

/** Adds and replaces, and deletes nothing. */
export function writeFolder(card: Card, folder: string, warn: Warn): void {
  attempt(`write ${folder}`, () => mkdirSync(folder, { recursive: true }));
  const passedOver: string[] = [];
  for (const [path, entry] of card.walk()) {
    if (passedOver.some((start) => path.join("/").startsWith(start))) continue;
    const file = join(folder, ...path);
    attempt(`write ${file}`, () => {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      if (isDeviceName(entry.name) || (stats && !(entry.isFolder ? stats.isDirectory() : stats.isFile()))) {
        warn(`${file} is not saved: a link or something else is in its place`);
        passedOver.push(`${path.join("/")}/`);
      } else if (entry.isFolder) mkdirSync(file, { recursive: true });
      else if (!stats || !readFileSync(file).equals(card.contentOf(entry))) replaceFile(file, card.contentOf(entry));
    });
  }
}

const isDeviceName = (name: string) =>
  process.platform === "win32" && /^(con|prn|aux|nul|(com|lpt)\d) *(\.|$)/i.test(name);
