import type { Font } from "../Font.ts";

/** The characters from `start` up to `end`, without the newline or the space at which the line was broken. */
export interface Line {
  readonly start: number;
  readonly end: number;
  readonly width: number;
  /** Whether a newline ends it. */
  readonly isBroken: boolean;
}

const [LF, CR, SPACE, HYPHEN] = [0x0a, 0x0d, 0x20, 0x2d];
/** From here up are the scripts that have no spaces, and may break between any two characters. */
const FIRST_IDEOGRAPH = 0x2e80;

const isLowSurrogate = (code: number) => (code & 0xfc00) === 0xdc00;

/**
 * Breaks text at newlines, then between words, and inside a word only if it is wider than `width`. There is always at
 * least one line. The first has only `firstWidth`, and stays empty if no word fits there.
 */
export function wrapText(text: string, font: Font, width: number, firstWidth = width): Line[] {
  const { typeface } = font;
  const lines: Line[] = [];
  for (let start = 0, room = firstWidth; ; room = width) {
    let gap = room < width ? { end: start, width: 0, next: start } : undefined;
    let used = 0;
    let at = start;
    let code = 0;
    for (; at < text.length; at++) {
      code = text.charCodeAt(at);
      if (code === LF || code === CR) break;
      const isWordStart = text.charCodeAt(at - 1) === HYPHEN || (code >= FIRST_IDEOGRAPH && !isLowSurrogate(code));
      if (code === SPACE) gap = { end: at, width: used, next: at + 1 };
      else if (isWordStart && at > start) gap = { end: at, width: used, next: at };
      const advance = typeface.advance(code);
      if (used + advance > room && (gap || (at > start && !isLowSurrogate(code)))) break;
      used += advance;
    }
    const isBroken = at < text.length && (code === LF || code === CR);
    const cut = (at < text.length && !isBroken && gap) || { end: at, width: used, next: at };
    lines.push({ start, end: cut.end, width: cut.width, isBroken });
    if (at === text.length) return lines;
    start = isBroken ? at + (text.startsWith("\r\n", at) ? 2 : 1) : cut.next;
  }
}
