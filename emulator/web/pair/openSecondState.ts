import { readStateHeader, type SavedState } from "../../handset/state/stateFile.ts";
import { openState, requireSavable } from "../../handset/state/states.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { jarSourceOf } from "../library/jarSourceOf.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { prepareSuite } from "../phone/prepareSuite.ts";
import type { JarSource } from "../phone/protocol.ts";
import { type BrowserStorage, ownerOf } from "../storage/BrowserStorage.ts";
import { JarStore } from "../storage/JarStore.ts";
import { type Game, SecondPhone } from "./SecondPhone.ts";

export interface SecondState extends SavedState {
  readonly phone: SecondPhone;
}

export async function gameOf(source: JarSource): Promise<Game> {
  return { suite: requireSavable(await prepareSuite(source)), owner: ownerOf(source) };
}

/** Reads the second phone's part of a state. Its game is one of those `atHand`, or else an installed one. */
export async function openSecondState(
  file: Uint8Array,
  origin: string,
  atHand: readonly Game[],
  storage: BrowserStorage,
): Promise<SecondState> {
  const { name, vendor, fingerprint } = readStateHeader(file, origin).suite;
  for await (const game of candidates(name, vendor, atHand)) {
    if (game.suite.saving.fingerprint() !== fingerprint) continue;
    const state = openState(file, origin, game.suite);
    await loadFaces([state.device]);
    return { ...state, phone: await SecondPhone.open(game, storage) };
  }
  throw new BadInput(
    `${origin} has a second phone, which needs the same JAR of ${JSON.stringify(name)}. Add that under Your games`,
  );
}

async function* candidates(name: string, vendor: string, atHand: readonly Game[]): AsyncGenerator<Game> {
  yield* atHand;
  const store = new JarStore();
  const { entries } = await store.list().catch(() => ({ entries: [] }));
  for (const entry of entries.filter((one) => one.vendor === vendor && (one.suiteName ?? one.name) === name)) {
    const files = await store.filesOf(entry.id);
    for (const midlet of (entry.midlets ?? [entry]).keys()) yield gameOf(jarSourceOf(entry, files, midlet));
  }
}
