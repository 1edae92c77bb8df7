import { IndexOutOfBoundsException, StringIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";

/** For the part of some characters that a reader or a writer is given. */
export function checkRange(chars: Uint16Array | string, offset: number, length: number): void {
  const size = notNull(chars, "the characters").length;
  if (offset >= 0 && length >= 0 && offset + length <= size) return;
  const Failure = typeof chars === "string" ? StringIndexOutOfBoundsException : IndexOutOfBoundsException;
  throw new Failure(`${offset} to ${offset + length} is not within ${size} characters`);
}
