import { charAt, SHORT_TEXT } from "./text.ts";

// An engine joins two strings without copying, but copies the whole at the first read. A loop of `s += x` and
// `s.charAt(i)` would do so at every turn, so the parts of the latest long string are kept, and read instead.
// No run can tell: this changes neither an answer nor its cost to the phone.

/** Telling a string from another of its length takes a pass, so after this many reads one copy is the better buy. */
const MOST_READS = 16;

const NONE = { whole: "", head: "", tail: "", reads: 0 };
let latest = NONE;

export function join(text: string, addition: string): string {
  const whole = text + addition;
  if (text.length <= SHORT_TEXT || addition === "") return whole;
  // The tail is copied at each read and the head once for each tail, which balance near the square root.
  const goesOn = text === latest.whole && latest.tail.length ** 2 < 16 * text.length;
  latest = goesOn
    ? { whole, head: latest.head, tail: latest.tail + addition, reads: 0 }
    : { whole, head: text, tail: addition, reads: 0 };
  return whole;
}

export function charOfString(text: string, index: number): number {
  const { whole, head, tail } = latest;
  if (text.length <= SHORT_TEXT || text.length !== whole.length) return charAt(text, index);
  if (++latest.reads > MOST_READS) latest = NONE;
  if (text !== whole || index >= text.length) return charAt(text, index);
  return index < head.length ? charAt(head, index) : tail.charCodeAt(index - head.length);
}
