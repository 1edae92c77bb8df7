import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  StringIndexOutOfBoundsException,
} from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { asInt } from "../../cldc/arguments.ts";

/** Java's char: a string of one character, or its code. */
export type Char = string | number;

/** Java's char[]. */
export type CharArray = Uint16Array | readonly Char[];

export function charCode(character: Char, member: string): number {
  if (typeof character === "number") return asInt(character, member) & 0xffff;
  if (notNull(character, "the character").length === 1) return character.charCodeAt(0);
  throw new IllegalArgumentException(`${member} takes one character, not ${character.length}`);
}

export function substringOf(text: string, offset: number, length: number, member: string): string {
  const available = notNull(text, "the string").length;
  const start = asInt(offset, member);
  const end = start + asInt(length, member);
  if (start < 0 || end < start || end > available) {
    throw new StringIndexOutOfBoundsException(`${start} to ${end} is not within a string of ${available}`);
  }
  return text.slice(start, end);
}

export function stringOf(characters: CharArray, offset: number, length: number, member: string): string {
  const available = notNull(characters, "the character array").length;
  const start = asInt(offset, member);
  const end = start + asInt(length, member);
  if (start < 0 || end < start || end > available) {
    throw new ArrayIndexOutOfBoundsException(`${start} to ${end} is not within an array of ${available}`);
  }
  let text = "";
  for (let at = start; at < end; at++) text += String.fromCharCode(charCode(characters[at], member));
  return text;
}
