import { notNull } from "../../../cldc/arguments.ts";
import {
  ArrayIndexOutOfBoundsException,
  OutOfMemoryError,
  StringIndexOutOfBoundsException,
} from "../../../cldc/lang/exceptions.ts";
import { MAX_ARRAY_LENGTH } from "../../runtime/arrays.ts";
import { cpu } from "../../runtime/cpu.ts";

// What strings and string buffers have in common.

/** How many characters may be passed as arguments at once. */
const CHUNK = 8192;

/** Charges for a pass over a text, so that a loop of them cannot hold the phone for long. */
export function scan(text: string): string {
  cpu.fuel -= text.length >> 2;
  return text;
}

/** Accounts for the memory of a text that is about to be made. */
export function reserveChars(length: number): void {
  if (length > MAX_ARRAY_LENGTH) {
    throw new OutOfMemoryError(`a string may have ${MAX_ARRAY_LENGTH} characters, not ${length}`);
  }
  cpu.fuel -= length >> 4;
  cpu.phone?.heap.allocateArray(2 * length);
}

export function failIndex(index: number): never {
  throw new StringIndexOutOfBoundsException(`String index out of range: ${index}`);
}

export function checkSpan(begin: number, end: number, length: number): void {
  if (begin >= 0 && begin <= end && end <= length) return;
  throw new StringIndexOutOfBoundsException(`begin ${begin}, end ${end}, length ${length}`);
}

export const charAt = (text: string, index: number): number =>
  index >= 0 && index < text.length ? text.charCodeAt(index) : failIndex(index);

export function substring(text: string, begin: number, end = text.length): string {
  checkSpan(begin, end, text.length);
  return text.slice(begin, end);
}

export const indexOf = (text: string, part: string, from = 0): number =>
  scan(text).indexOf(notNull(part, "the string to find"), from);

export const lastIndexOf = (text: string, part: string, from = text.length): number =>
  from < 0 ? -1 : scan(text).lastIndexOf(notNull(part, "the string to find"), from);

export function fromChars(chars: Uint16Array, offset = 0, count = notNull(chars, "the array").length): string {
  const end = offset + count;
  checkSpan(offset, end, notNull(chars, "the array").length);
  reserveChars(count);
  let text = "";
  for (let at = offset; at < end; at += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, chars.subarray(at, Math.min(at + CHUNK, end)));
  }
  return text;
}

export function getChars(text: string, begin: number, end: number, target: Uint16Array, offset: number): void {
  checkSpan(begin, end, text.length);
  const { length } = notNull(target, "the array");
  if (offset < 0 || offset + end - begin > length) {
    throw new ArrayIndexOutOfBoundsException(`offset ${offset}, count ${end - begin}, length ${length}`);
  }
  cpu.fuel -= (end - begin) >> 2;
  for (let from = begin, to = offset; from < end; from++, to++) target[to] = text.charCodeAt(from);
}

export function toChars(text: string): Uint16Array {
  reserveChars(text.length);
  const chars = new Uint16Array(text.length);
  getChars(text, 0, text.length, chars, 0);
  return chars;
}

export function hashOfString(text: string): number {
  const { length } = scan(text);
  let hash = 0;
  for (let index = 0; index < length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** Java trims the control characters and the space, and no other white space. */
export function trim(text: string): string {
  let [begin, end] = [0, text.length];
  while (begin < end && text.charCodeAt(begin) <= 0x20) begin++;
  while (begin < end && text.charCodeAt(end - 1) <= 0x20) end--;
  return text.slice(begin, end);
}
