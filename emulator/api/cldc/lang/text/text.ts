import {
  ArrayIndexOutOfBoundsException,
  OutOfMemoryError,
  StringIndexOutOfBoundsException,
} from "../../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../../jvm/lang/notNull.ts";
import { MAX_ARRAY_LENGTH } from "../../../../jvm/runtime/arrays.ts";
import { cpu } from "../../../../jvm/runtime/cpu.ts";

// What strings and string buffers have in common.

/** How many characters may be passed as arguments at once. */
const CHUNK = 8192;

/** Up to this length a text is handled whole, since that takes no longer than keeping track of its parts. */
export const SHORT_TEXT = 1024;

/** Charges for a pass over `count` of a text's characters, so that a loop of them cannot hold the phone for long. */
export function chargePass(length: number, count: number): void {
  cpu.fuel -= Math.min(length, Math.max(count, cpu.machine?.wholeText ?? 0)) >> 2;
}

/** Charges for a pass over the whole of a text. */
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
  cpu.machine?.allocateArray(2 * length);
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

export function indexOf(text: string, part: string, from = 0): number {
  const found = text.indexOf(notNull(part, "the string to find"), from);
  chargePass(text.length, (found < 0 ? text.length : found + part.length) - Math.max(from, 0));
  return found;
}

export function lastIndexOf(text: string, part: string, from = text.length): number {
  if (from < 0) return -1;
  const found = text.lastIndexOf(notNull(part, "the string to find"), from);
  chargePass(text.length, Math.min(from, text.length) - found + part.length);
  return found;
}

export function fromChars(chars: Uint16Array, offset = 0, count = notNull(chars, "the array").length): string {
  const end = offset + count;
  checkSpan(offset, end, notNull(chars, "the array").length);
  reserveChars(count);
  return spell(chars, offset, end);
}

/** As `fromChars`, for characters that are already checked and paid for. */
export function spell(chars: Uint16Array, begin: number, end: number): string {
  let text = "";
  for (let at = begin; at < end; at += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, chars.subarray(at, Math.min(at + CHUNK, end)));
  }
  return text;
}

/** Checks and charges for a copy of part of a text into an array. */
export function prepareCopy(textLength: number, begin: number, end: number, target: Uint16Array, offset: number): void {
  checkSpan(begin, end, textLength);
  const { length } = notNull(target, "the array");
  if (offset < 0 || offset + end - begin > length) {
    throw new ArrayIndexOutOfBoundsException(`offset ${offset}, count ${end - begin}, length ${length}`);
  }
  cpu.fuel -= (end - begin) >> 2;
}

export function getChars(text: string, begin: number, end: number, target: Uint16Array, offset: number): void {
  prepareCopy(text.length, begin, end, target, offset);
  for (let from = begin, to = offset; from < end; from++, to++) target[to] = text.charCodeAt(from);
}

export function toChars(text: string): Uint16Array {
  reserveChars(text.length);
  const chars = new Uint16Array(text.length);
  getChars(text, 0, text.length, chars, 0);
  return chars;
}

/** Java trims the control characters and the space, and no other white space. */
export function trim(text: string): string {
  let [begin, end] = [0, text.length];
  while (begin < end && text.charCodeAt(begin) <= 0x20) begin++;
  while (begin < end && text.charCodeAt(end - 1) <= 0x20) end--;
  return text.slice(begin, end);
}
