import { causeOf } from "../storage/failures.ts";
import { type Change, makeChange } from "./places.ts";

/**
 * No transaction spans two databases, so each change is made alone, and a failure undoes those before it. Additions
 * come first: they are what fills a quota, and undoing them needs no room.
 */
export async function makeChanges(changes: readonly Change[]): Promise<void> {
  const made: Change[] = [];
  try {
    for (const change of changes.toSorted((a, b) => Number(!!a.previous) - Number(!!b.previous))) {
      await makeChange(change);
      made.push(change);
    }
  } catch (error) {
    let standing = 0;
    for (const { previous, next } of made) await makeChange({ previous: next, next: previous }).catch(() => standing++);
    const outcome =
      standing > 0 ? `${standing} of the changes were made, and the rest were not` : "Nothing was changed";
    throw new Error(`${causeOf(error)}. ${outcome}`);
  }
}
