import { useSignal } from "@preact/signals";
import { CARD_KEY } from "../../api/midp/card/Card.ts";
import { dateOf } from "../shell/dateOf.ts";
import { Question } from "../shell/Sheet.tsx";
import type { Backups } from "./Backups.ts";
import { sizeOf } from "./Item.ts";
import type { SavedGame } from "./savedGames.ts";
import { bytesOf, countOf } from "./wording.ts";

/** Each game that has saved something, to export or delete. `warning` says what else deleting does. */
export function SavedGameList({ backups, warning }: { backups: Backups; warning: string }) {
  const doubted = useSignal<string | undefined>(undefined);
  const games = backups.games.value;
  if (!games) return null;
  const remove = (game: SavedGame) => {
    doubted.value = undefined;
    void backups.delete(game);
  };
  return (
    <section class="saved-games" aria-labelledby="saved-games-title">
      <h3 class="caption" id="saved-games-title">
        Saves by game
      </h3>
      {games.length === 0 && <p>No game has saved anything yet.</p>}
      <ul class="rows">
        {games.map((game) => (
          <li key={game.key}>
            <div>
              <strong>{game.name}</strong> <small>{game.vendor}</small>
              <p>{summarise(game)}</p>
            </div>
            <button
              type="button"
              class="button"
              aria-label={`Export the saves of ${game.name}`}
              onClick={() => backups.export(game)}
            >
              Export
            </button>
            <button
              type="button"
              class="link"
              aria-label={`Delete the saves of ${game.name}`}
              aria-expanded={doubted.value === game.key}
              onClick={() => (doubted.value = doubted.value === game.key ? undefined : game.key)}
            >
              Delete
            </button>
            {doubted.value === game.key && (
              <Question
                text={`Delete all that ${game.name} has saved, for good? ${warning}`}
                answer="Yes, delete"
                onAnswer={() => remove(game)}
                onCancel={() => (doubted.value = undefined)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function summarise({ key, items, savedAt }: SavedGame): string {
  const states = items.filter(({ kind }) => kind === "state").length;
  const parts = [
    states < items.length && (key === CARD_KEY ? "Files" : "In-game saves"),
    states && countOf(states, "state"),
    bytesOf(sizeOf(items)),
  ];
  return [...parts, savedAt && dateOf(savedAt)].filter(Boolean).join(" · ");
}
