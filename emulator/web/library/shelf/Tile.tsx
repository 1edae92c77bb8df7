import { bytesOf } from "../../backup/wording.ts";
import type { Listed } from "../../storage/JarStore.ts";
import { lackOf } from "../describeLack.ts";
import { Picture, useShown } from "./Picture.tsx";
import type { ShelfState } from "./ShelfState.ts";

const STAR = "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z";
const INFO = "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18m0-10v5.5m0-9v.5";

interface Props {
  shelf: ShelfState;
  game: Listed;
  /** Whether Tab stops at it. */
  isActive: boolean;
  onPlay(id: string): void;
  onDetails(game: Listed): void;
}

export function Tile({ shelf, game, isActive, onPlay, onDetails }: Props) {
  const { id, name, vendor, size } = game;
  const shown = useShown(shelf, id);
  const { fileName, details } = shown?.entry ?? {};
  const isFavourite = shelf.library.marks.value.favourites.includes(id);
  const tabIndex = isActive ? 0 : -1;
  return (
    <>
      <Picture name={name} shown={shown} />
      <div class="facts">
        <button type="button" class="play" tabIndex={tabIndex} aria-label={`Play ${name}`} onClick={() => onPlay(id)}>
          {name}
        </button>
        <p>{[details?.version && `v${details.version}`, size && bytesOf(size), vendor].filter(Boolean).join(" · ")}</p>
        <p>{fileName}</p>
        {shown && lackOf(shown.entry) && <p class="lack">Needs a missing API</p>}
      </div>
      <div class="actions">
        <button
          type="button"
          tabIndex={tabIndex}
          title="Favourite"
          aria-label={`Favourite: ${name}`}
          aria-pressed={isFavourite}
          onClick={() => shelf.setFavourite(id, !isFavourite)}
        >
          <Glyph path={STAR} />
        </button>
        <button
          type="button"
          tabIndex={tabIndex}
          title="Details"
          aria-label={`Details of ${name}`}
          onClick={() => onDetails(game)}
        >
          <Glyph path={INFO} />
        </button>
      </div>
    </>
  );
}

const Glyph = ({ path }: { path: string }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);
