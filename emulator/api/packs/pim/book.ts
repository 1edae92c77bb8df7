import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { charge } from "../../../kernel/work.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { Card } from "../../midp/card/Card.ts";
import { CARD } from "../../midp/card/cards.ts";
import { PIM_FOLDER } from "../../midp/card/names.ts";
import { Phone } from "../../midp/Phone.ts";
import type { Content } from "./Content.ts";
import { PIMException } from "./exceptions.ts";
import { KINDS, type Kind } from "./fields.ts";
import { formatItem, formatsOf, parseItems } from "./serial.ts";

// The address book and the calendar are the vCard and vCalendar files in one folder of the card.

/** Where an item is kept. A file that the user has added may hold many. */
export interface Place {
  readonly file: string;
  readonly uid: string;
}

export interface Kept {
  readonly place: Place;
  readonly content: Content;
}

function onCard<Result>(action: (card: Card) => Result): Result {
  try {
    return action(CARD.current());
  } catch (error) {
    throw error instanceof IOException ? new PIMException(error.message, PIMException.UPDATE_ERROR) : error;
  }
}

function readText(file: string): string {
  return onCard((card) => {
    const entry = card.find([PIM_FOLDER, file]);
    const bytes = entry ? card.contentOf(entry) : new Uint8Array();
    charge("decode", bytes.length);
    return utf8toStringLoose(bytes);
  });
}

function writeText(file: string, text: string): void {
  onCard((card) => {
    const entry = card.find([PIM_FOLDER, file]);
    charge("decode", text.length);
    if (text !== "") card.put([PIM_FOLDER, file], utf8fromStringLoose(text));
    else if (entry) card.remove(entry);
  });
}

function readFile(file: string): Kept[] {
  const seen = new Set<string>();
  return parseItems(readText(file), Phone.current().utcOffset).map((content, at) => {
    const own = String(content.get("UID") ?? "");
    const uid = own === "" || seen.has(own) ? `${file}#${at + 1}` : own;
    seen.add(uid);
    content.set("UID", uid);
    return { place: { file, uid }, content };
  });
}

const writeFile = (file: string, contents: readonly Content[]) =>
  writeText(file, contents.map((content) => formatItem(content, formatsOf(content.kind).at(-1) ?? "")).join(""));

export function readBook(kind: Kind): Kept[] {
  const names = onCard((card) => {
    const folder = card.find([PIM_FOLDER]);
    return folder ? card.list(folder).map(({ name }) => name) : [];
  });
  const files = names.filter((name) => (kind === "contact" ? /\.vcf$/i : /\.[vi]cs$/i).test(name));
  return files.flatMap(readFile).filter(({ content }) => content.kind === kind);
}

/** Gives the content its UID. */
export function addToBook(content: Content): Place {
  const nameAt = (number: number) =>
    `${content.kind.toLowerCase()}-${String(number).padStart(4, "0")}.${content.kind === "contact" ? "vcf" : "vcs"}`;
  let number = 1;
  while (onCard((card) => card.find([PIM_FOLDER, nameAt(number)]))) number++;
  const place = { file: nameAt(number), uid: `${content.kind}-${number}-${Math.floor(Phone.current().date)}` };
  content.set("UID", place.uid);
  writeFile(place.file, [content]);
  return place;
}

/** With no content, it removes the item. */
export function replaceInBook({ file, uid }: Place, content: Content | undefined): void {
  const all = readFile(file);
  if (!all.some(({ place }) => place.uid === uid)) throw new PIMException("the item is no longer in its list");
  writeFile(
    file,
    all.flatMap((kept) => (kept.place.uid === uid ? (content ?? []) : kept.content)),
  );
}

const categoriesFile = (kind: Kind) => `${KINDS[kind].listName} categories.txt`;

/** Those that were added to the list, and those that its items brought. */
export function readCategories(kind: Kind): string[] {
  const lines = readText(categoriesFile(kind)).split(/[\ufeff\r\n]/);
  return [...new Set([...lines.filter(Boolean), ...readBook(kind).flatMap(({ content }) => content.categories)])];
}

export const writeCategories = (kind: Kind, categories: readonly string[]): void =>
  writeText(categoriesFile(kind), [...new Set(categories)].map((name) => `${name}\n`).join(""));

export function requireCategoryName(category: string): string {
  if (/^$|[\r\n]/.test(category)) throw new PIMException("a category's name is one line, and not empty");
  return category;
}
