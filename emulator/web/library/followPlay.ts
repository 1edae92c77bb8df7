import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import type { Frame } from "../phone/protocol.ts";
import { CoverStore } from "../storage/CoverStore.ts";
import { mergeMarks } from "../storage/marks.ts";
import { coloursIn, coverOf } from "./covers.ts";
import type { Library } from "./Library.ts";

const LOOK_EVERY_MS = 2000;

/** As much of the Play view as the library follows. */
interface Playing {
  readonly library: Library;
  readonly game: ReadonlySignal<CatalogEntry | undefined>;
  readonly frame: ReadonlySignal<Frame | undefined>;
  /** Set once a JAR has started, before which the frames are another program's. */
  readonly states: ReadonlySignal<unknown>;
  readonly isInterrupted: ReadonlySignal<boolean>;
  readonly isClosed: ReadonlySignal<boolean>;
}

/** Notes each installed game that is played, and makes its most colourful screen its cover. */
export function followPlay({ library, game, frame, states, isInterrupted, isClosed }: Playing): void {
  const playedId = computed(() => {
    const jar = library.jarOf(game.value);
    return jar && !library.unstored.has(jar.id) ? jar.id : undefined;
  });
  effect(() => {
    const [id, shown] = [playedId.value, frame.value];
    if (id && shown && states.value && !isInterrupted.peek() && !isClosed.peek())
      library.lastSeen = { id, frame: shown };
  });
  effect(() => {
    const id = playedId.value;
    if (!id) return;
    // Neither is worth a notice in the middle of a game, whose own saves will tell of failing storage.
    library.mark((marks) => mergeMarks({ favourites: [], played: [[id, Date.now()]] }, marks)).catch(() => {});
    const improve = coverImprover(library, id);
    const timer = setInterval(() => improve().catch(() => {}), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });
}

function coverImprover(library: Library, id: string): () => Promise<void> {
  const covers = new CoverStore();
  let best: number | undefined;
  return async () => {
    // One colour is a blank screen.
    best ??= (await covers.of(id))?.colours ?? 1;
    const seen = library.lastSeen;
    if (seen?.id !== id || coloursIn(seen.frame) <= best) return;
    const cover = coverOf(seen.frame, false);
    best = cover.colours;
    await covers.save(id, cover);
  };
}
