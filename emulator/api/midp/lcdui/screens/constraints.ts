export const [ANY, EMAILADDR, NUMERIC, PHONENUMBER, URL, DECIMAL] = [0, 1, 2, 3, 4, 5] as const;
export const CONSTRAINT_MASK = 0xffff;
export const PASSWORD = 0x10000;
export const UNEDITABLE = 0x20000;
export const SENSITIVE = 0x40000;
export const NON_PREDICTIVE = 0x80000;
export const INITIAL_CAPS_WORD = 0x100000;
export const INITIAL_CAPS_SENTENCE = 0x200000;
export const MODIFIERS = 0x3f0000;

/** The characters that a player cannot enter, by kind of constraint. */
const FORBIDDEN: Record<number, RegExp> = {
  [ANY]: /(?!\n)\p{Cc}/gu,
  [EMAILADDR]: /[\s\p{Cc}]/gu,
  [NUMERIC]: /\.\d*|[^\d-]/g,
  [PHONENUMBER]: /[^\d+*#pw]/g,
  [URL]: /[\s\p{Cc}]/gu,
  [DECIMAL]: /[^\d.-]/g,
};

/** Whether a field of this kind may hold `text`. */
export function isLegal(text: string, kind: number): boolean {
  if (text === "") return true;
  if (kind === NUMERIC) return /^-?\d+$/.test(text) && Number(text) === (Number(text) | 0);
  if (kind === DECIMAL) return /^-?(\d+(\.\d*)?|\.\d+)$/.test(text);
  return kind !== PHONENUMBER || /^[\d+*#pw ()-]+$/i.test(text);
}

/** Whether `text` is legal, or on its way there as a lone minus sign is. */
export function isLegalDraft(text: string, kind: number): boolean {
  return isLegal(text, kind) || isLegal(`${text}1`, kind);
}

/** What is left of typed text in a field of this kind. A whole number loses its fraction, not just the point. */
export function keepAllowed(text: string, kind: number): string {
  const hasDecimalComma = kind === DECIMAL && /^[^.,]*,[^.,]*$/.test(text);
  return (hasDecimalComma ? text.replace(",", ".") : text).replace(FORBIDDEN[kind], "");
}
