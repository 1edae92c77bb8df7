import type { Content, Data } from "./Content.ts";

export const SEARCH_TYPES = { STARTING: 0, ENDING: 1, OCCURRING: 2 } as const;

const hasText = (found: unknown, wanted: string) =>
  typeof found === "string" && found.toLowerCase().includes(wanted.toLowerCase());

function isLike(found: Data, wanted: Data): boolean {
  if (typeof wanted === "string") return hasText(found, wanted);
  if (!Array.isArray(wanted)) return String(found) === String(wanted);
  return wanted.every((part, at) => part === null || hasText((found as string[])[at], part));
}

/** Whether it has each value of `pattern`, with at least those attributes. */
export const resembles = (content: Content, pattern: Content): boolean =>
  [...pattern.values].every(([field, values]) =>
    values.every(({ attributes, data }) =>
      content.values.get(field)?.some((own) => (own.attributes & attributes) === attributes && isLike(own.data, data)),
    ),
  );

export const mentions = ({ values }: Content, text: string): boolean =>
  [...values.values()].flat().some(({ data }) => [data].flat().some((part) => hasText(part, text)));

/** When the first of an event's occurrences that the search finds begins. */
export function firstOccurrence(event: Content, type: number, from: number, until: number, isInitialOnly: boolean) {
  const start = event.get("START") ?? event.get("END");
  if (typeof start !== "number") return undefined;
  const length = Math.max(0, Number(event.get("END") ?? start) - start);
  const earliest = type === SEARCH_TYPES.STARTING ? from : from - length;
  const latest = type === SEARCH_TYPES.ENDING ? until - length : until;
  const [first] = event.repeat && !isInitialOnly ? event.repeat.occurrences(start, earliest, latest) : [start];
  return first >= earliest && first <= latest ? first : undefined;
}
