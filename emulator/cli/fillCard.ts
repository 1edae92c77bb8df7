import { cardIn } from "../api/midp/card/cards.ts";
import type { RecordStorage } from "../api/midp/rms/RecordStorage.ts";
import type { CardEdit } from "../handset/session/OutsideInput.ts";
import { editCard } from "../handset/session/outside.ts";

/** Before a launch. With no edits, the storage gets no card. */
export function fillCard(storage: RecordStorage, epoch: number, edits: readonly CardEdit[]): void {
  if (edits.length === 0) return;
  const card = cardIn(storage, epoch);
  for (const edit of edits) editCard(card, edit);
}
