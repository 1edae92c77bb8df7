import { CARD_BYTES, CARD_KEY, type Card } from "../../api/midp/card/Card.ts";
import { cardIn } from "../../api/midp/card/cards.ts";
import { splitPath } from "../../api/midp/card/names.ts";
import { describeRight } from "../../api/midp/security/rights.ts";
import type { CardEdit } from "../../handset/session/OutsideInput.ts";
import { editCard } from "../../handset/session/outside.ts";
import type { Facilities } from "../storage/facilities.ts";
import { GrantStore } from "../storage/GrantStore.ts";
import { SuiteSaves } from "../storage/SuiteSaves.ts";
import { readSaves } from "../storage/storedSaves.ts";
import type { CardAnswer, CardHolder, CardRequest } from "./protocol.ts";

/** A game that has the card gets each edit as an input. Otherwise the stored card is edited. */
export async function serveCard(
  request: CardRequest,
  holder: CardHolder | undefined,
  facilities: Facilities,
): Promise<CardAnswer> {
  const grants = await serveGrants(request.revoke, holder);
  const held = holder?.card;
  if (held) {
    const answered = answer(request, held, (edit) => holder.edit(edit));
    if (request.edits) holder.finishEdits();
    return { ...answered, grants };
  }

  const problems = new Set<string>();
  const text = (await readSaves(facilities)).get(CARD_KEY);
  const saves = new SuiteSaves(facilities, CARD_KEY, (problem) => problem && problems.add(problem.message), text);
  // Only to look must not take the card from a game in another tab.
  if (request.edits) await saves.open();
  let answered: Omit<CardAnswer, "grants">;
  try {
    const card = cardIn(
      { read: () => saves.text, write: (_, whole) => saves.write(whole), append: (_, line) => saves.append(line) },
      Date.now(),
    );
    answered = answer(request, card, (edit) => editCard(card, edit));
  } finally {
    await saves.close();
  }
  return { ...answered, grants, problems: [...answered.problems, ...problems] };
}

function answer({ edits = [], read }: CardRequest, card: Card, make: (edit: CardEdit) => void) {
  const problems: string[] = [];
  for (const edit of edits) {
    try {
      make(edit);
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  const wanted = read === undefined ? undefined : card.find(splitPath(read));
  const rows = card.walk().map(([path, entry]) => ({ path, isFolder: entry.isFolder, size: card.sizeOf(entry) }));
  return { rows, problems, usedBytes: card.usedBytes, totalBytes: CARD_BYTES, bytes: wanted && card.contentOf(wanted) };
}

async function serveGrants(revoked: string | undefined, holder: CardHolder | undefined) {
  const store = new GrantStore();
  if (revoked !== undefined) {
    holder?.revoke(revoked);
    await store.remove(revoked);
  }
  return (await store.list()).map(({ key, name, rights }) => ({ key, name, actions: rights.map(describeRight) }));
}
