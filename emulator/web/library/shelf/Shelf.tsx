import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { plural } from "../../../handset/plural.ts";
import { takeFocusFromControls } from "../../input/keyboard.ts";
import { Done, Sheet } from "../../shell/Sheet.tsx";
import type { Listed } from "../../storage/JarStore.ts";
import { JarPicker } from "../JarPicker.tsx";
import { GameDetails } from "./GameDetails.tsx";
import { IntakePanel } from "./IntakePanel.tsx";
import { FILTERS, ORDERS, type Query } from "./listing.ts";
import type { ShelfState } from "./ShelfState.ts";
import { Tile } from "./Tile.tsx";
import { WindowedGrid } from "./WindowedGrid.tsx";
import "./Shelf.css";

const WHEN_EMPTY: Record<Query["filter"], string> = {
  all: "Drop JARs, a folder or a ZIP archive of games here. They stay in this browser, and nothing is uploaded.",
  favourites: "Press a game's star to keep it here, and in the phone's menu.",
  recent: "The games that you play will be here.",
};

interface Props {
  shelf: ShelfState;
  onFiles(files: File[]): void;
  onClose(): void;
}

/** The installed games, to search and to play. */
export function Shelf({ shelf, onFiles, onClose }: Props) {
  const { library } = shelf;
  const body = useRef<HTMLDivElement>(null);
  const detailed = useSignal<Listed | undefined>(undefined);
  const [index, query, found] = [shelf.index.value, shelf.query.value, shelf.found.value];

  const isInstalling = useComputed(() => shelf.intake.progress.value !== undefined).value;

  const focusList = () => body.current?.querySelector<HTMLElement>('.play[tabindex="0"]')?.focus();
  const focusFilter = () => body.current?.querySelector<HTMLElement>('.filters [aria-pressed="true"]')?.focus();
  // What had the focus may have been removed, or have left the favourites.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    if (found.length > 0) focusList();
    else focusFilter();
  }, [found, detailed.value]);

  const play = (id: string) => {
    // The dialog's own close event comes a frame later, by when the game would have been paused for it.
    onClose();
    takeFocusFromControls();
    scrollTo(0, 0);
    void library.recall(id).then(() => library.play(id));
  };
  const expectJar = () => {
    library.expectsJar.value = true;
  };
  const footer = (
    <>
      <JarPicker look="button" onOpen={expectJar} onFiles={onFiles} />
      <JarPicker look="button" picksFolder onFiles={onFiles} />
      <Done />
    </>
  );
  const all = plural(index?.length ?? 0, "game");
  const hint = !index ? "Reading…" : found.length < index.length ? `${found.length} of ${all}` : all;
  return (
    <>
      <Sheet title="Your games" look="library" news={shelf.news.value} hint={hint} footer={footer} onClose={onClose}>
        <div class="library-body" ref={body}>
          <QueryBar query={query} onChange={(change) => shelf.ask(change)} onLeave={focusList} />
          <IntakePanel shelf={shelf} onGone={focusFilter} />
          {index && found.length === 0 && !isInstalling && (
            <p class="empty">{query.text.trim() ? "No game matches that." : WHEN_EMPTY[query.filter]}</p>
          )}
          <WindowedGrid label="Games" items={found} subject={query}>
            {(game, isActive) => (
              <Tile
                shelf={shelf}
                game={game}
                isActive={isActive}
                onPlay={play}
                onDetails={() => (detailed.value = game)}
              />
            )}
          </WindowedGrid>
        </div>
      </Sheet>
      {detailed.value && (
        <GameDetails shelf={shelf} game={detailed.value} onClose={() => (detailed.value = undefined)} />
      )}
    </>
  );
}

interface QueryBarProps {
  query: Query;
  onChange(change: Partial<Query>): void;
  /** The keyboard goes on to the list. */
  onLeave(): void;
}

function QueryBar({ query, onChange, onLeave }: QueryBarProps) {
  // On a touch screen the focus would bring up a keyboard over the games.
  const hasKeyboard = !matchMedia("(pointer: coarse)").matches;
  const leave = (event: KeyboardEvent) => {
    if (event.isComposing || (event.key !== "ArrowDown" && event.key !== "Enter")) return;
    event.preventDefault();
    onLeave();
  };
  return (
    <div class="query">
      <input
        type="search"
        aria-label="Search your games"
        placeholder="Search by name, vendor, file or folder"
        value={query.text}
        onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
        onKeyDown={leave}
      />
      <div class="filters">
        {(Object.keys(FILTERS) as Query["filter"][]).map((filter) => (
          <button
            type="button"
            key={filter}
            aria-pressed={filter === query.filter}
            autofocus={!hasKeyboard && filter === query.filter}
            onClick={() => onChange({ filter, order: filter === "recent" ? "played" : "name" })}
          >
            {FILTERS[filter]}
          </button>
        ))}
      </div>
      <select
        class="button"
        aria-label="Sort by"
        title="Sort by"
        value={query.order}
        onChange={({ currentTarget }) => onChange({ order: currentTarget.value as Query["order"] })}
      >
        {Object.entries(ORDERS).map(([order, name]) => (
          <option key={order} value={order}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
