import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { SecurityException } from "../../../jvm/lang/exceptions.ts";
import { hexChecksum } from "../../../kernel/bytes.ts";
import { Service } from "../../../kernel/Service.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { Card, Entry } from "../../midp/card/Card.ts";
import { CARD } from "../../midp/card/cards.ts";
import { foldName, type Path, PIM_FOLDER, PRIVATE_FOLDER } from "../../midp/card/names.ts";
import { fileProperties } from "../../midp/device/files.ts";
import type { Phone } from "../../midp/Phone.ts";
import { RECORD_STORES } from "../../midp/rms/RecordStores.ts";
import { requirePermission } from "../../midp/security/Prompt.ts";
import { LOCKS } from "./Locks.ts";
import { parseFileUrl } from "./urls.ts";

const isUnder = (path: Path, folder: string) => foldName(path[0] ?? "") === foldName(folder);
const keyOf = (path: Path) => foldName(path.join("/"));

/**
 * The card as the running suite sees it. Its `Private` is a folder of its own, it has no `PIM`, and the folders that
 * the system properties name are there before anything has been put in them.
 */
export class SuiteView {
  private readonly ownFolder: string;
  private readonly standing = new Set([keyOf([]), keyOf([PRIVATE_FOLDER])]);

  constructor(private readonly phone: Phone) {
    const words = phone.suite.attributes.get("MIDlet-Name")?.match(/[\p{L}\p{N}]{1,20}/gu) ?? [];
    const stamp = hexChecksum(utf8fromStringLoose(RECORD_STORES.of(phone).own.key));
    this.ownFolder = [...words.slice(0, 5), stamp].join(" ");
    for (const key of Object.keys(fileProperties(phone.device))) {
      const path = parseFileUrl(phone.properties[key] ?? "")?.path ?? [];
      for (let depth = 1; depth <= path.length; depth++) this.standing.add(keyOf(path.slice(0, depth)));
    }
  }

  get card(): Card {
    return CARD.of(this.phone);
  }

  /** For a method that is declared with `@waits`. */
  requireAccess(path: Path, isToChange: boolean): void {
    if (isUnder(path, PIM_FOLDER)) throw new SecurityException("the address book is not open to file access");
    if (!isUnder(path, PRIVATE_FOLDER)) requirePermission(isToChange ? "edit-files" : "read-files");
  }

  find(path: Path): Entry | undefined {
    const entry = this.card.find(this.onCard(path));
    return entry ?? (this.isStanding(path) ? { ...this.card.top, children: new Map() } : undefined);
  }

  /** Such a folder cannot be deleted or altered. */
  isStanding(path: Path): boolean {
    return this.standing.has(keyOf(path));
  }

  list(path: Path): Entry[] {
    const folder = this.find(path);
    if (!folder?.isFolder) throw new IOException(`/${path.join("/")} is not a folder`);
    const entries = this.card.list(folder);
    return path.length > 0 ? entries : entries.filter(({ name }) => !isUnder([name], PIM_FOLDER));
  }

  sizeOfFolder(path: Path, isDeep: boolean): number {
    const sizeOf = (entry: Entry) =>
      entry.isFolder && isDeep ? this.sizeOfFolder([...path, entry.name], true) : this.card.sizeOf(entry);
    return this.list(path).reduce((size, entry) => size + sizeOf(entry), 0);
  }

  create(path: Path, isFolder: boolean): Entry {
    this.requireFree(path);
    const parent = this.find(path.slice(0, -1));
    if (!parent?.isFolder) throw new IOException(`there is no folder /${path.slice(0, -1).join("/")}`);
    return this.card.ensure(this.onCard(path), isFolder);
  }

  delete(path: Path): void {
    const entry = this.toAlter(path);
    if (entry.children.size > 0) throw new IOException(`the folder ${entry.name} is not empty`);
    if (!entry.isWritable) throw new IOException(`${entry.name} is read-only`);
    this.card.remove(entry);
  }

  rename(path: Path, name: string): void {
    const entry = this.toAlter(path);
    const renamed = path.with(-1, name);
    if (name === entry.name || keyOf(renamed) !== keyOf(path)) this.requireFree(renamed);
    this.card.requirePlace(this.onCard(renamed), entry.isFolder, 0);
    this.card.alter(entry, { name });
  }

  toAlter(path: Path, ownStreams: readonly unknown[] = []): Entry {
    if (this.isStanding(path)) throw new IOException(`/${path.join("/")} is one of the phone's own folders`);
    const entry = this.find(path);
    if (!entry) throw new IOException(`there is no /${path.join("/")}`);
    LOCKS.of(this.phone).requireFree(path, ownStreams);
    return entry;
  }

  /** A file that is there, and whose attributes allow `use`. */
  file(path: Path, use?: "isReadable" | "isWritable"): Entry {
    const entry = this.find(path);
    if (!entry || entry.isFolder) throw new IOException(`there is no file /${path.join("/")}`);
    if (use && !entry[use]) throw new IOException(`${entry.name} is not ${use.slice(2).toLowerCase()}`);
    return entry;
  }

  private requireFree(path: Path): void {
    if (this.find(path) || isUnder(path, PIM_FOLDER)) throw new IOException(`/${path.join("/")} exists already`);
  }

  private onCard(path: Path): Path {
    return isUnder(path, PRIVATE_FOLDER) ? [PRIVATE_FOLDER, this.ownFolder, ...path.slice(1)] : path;
  }
}

export const VIEW = new Service((phone: Phone) => new SuiteView(phone));
