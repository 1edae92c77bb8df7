import { SHORT_TEXT, scan } from "./text.ts";

const MOST_REMEMBERED = 16;

/** A string has no field in which to keep its hash, so the latest long ones are kept here. No run can tell. */
const remembered = new Map<string, number>();

/** CLDC works a hash out afresh at every call, so the phone's time is charged each time. */
export function hashOfString(text: string): number {
  if (scan(text).length <= SHORT_TEXT) return computeHash(text);
  const hash = remembered.get(text) ?? computeHash(text);
  // An equal text may be its key, and would be compared in full at every call.
  remembered.delete(text);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(text, hash);
  return hash;
}

function computeHash(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}
