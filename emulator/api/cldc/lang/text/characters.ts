export const isRadix = (radix: number): boolean => radix >= 2 && radix <= 36;

/** What a character is worth as a digit, or -1. */
export function digit(code: number, radix: number): number {
  const letter = code | 0x20;
  const value = code >= 0x30 && code <= 0x39 ? code - 0x30 : letter >= 0x61 && letter <= 0x7a ? letter - 0x57 : -1;
  return isRadix(radix) && value < radix ? value : -1;
}

// A phone maps one character to one, whatever its neighbours: ß stays ß, and no sigma is final.

export function toUpperCase(code: number): number {
  const upper = String.fromCharCode(code).toUpperCase();
  return upper.length === 1 ? upper.charCodeAt(0) : code;
}

export const toLowerCase = (code: number): number => String.fromCharCode(code).toLowerCase().charCodeAt(0);

export const foldCase = (code: number): number => toLowerCase(toUpperCase(code));

/** Makes a test of a character's code. */
export const matches = (pattern: RegExp) => (code: number) => pattern.test(String.fromCharCode(code));
