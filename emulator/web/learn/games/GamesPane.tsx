import { AddButton } from "../../library/AddButton.tsx";
import { LibraryButton } from "../../library/LibraryButton.tsx";
import { MissingJar } from "../../library/MissingJar.tsx";
import type { Classroom } from "../Classroom.ts";
import { leaveKeysToPhone } from "../instruments/Action.tsx";
import { PickButton } from "../playground/PickButton.tsx";
import { takeDrops } from "../playground/takeDrops.ts";
import { SourcesPane } from "./SourcesPane.tsx";
import "./GamesPane.css";

export function GamesPane({ classroom }: { classroom: Classroom }) {
  const game = classroom.game.value;
  const missingJar = classroom.missingJar.value;
  const sources = classroom.sources.value;
  if (sources) return <SourcesPane classroom={classroom} {...sources} />;
  const isJar = classroom.library.jarOf(game) !== undefined;
  return (
    <div class="games-pane" {...(isJar && takeDrops((picked) => void classroom.openSources(picked)))}>
      <h2 class="caption">MIDlet</h2>
      <ul>
        {classroom.library.games.value.map(({ id, name, icon }) => (
          <li key={id}>
            <button
              type="button"
              aria-pressed={id === game?.id}
              onMouseDown={leaveKeysToPhone}
              onClick={() => classroom.chooseGame(id)}
            >
              {icon ? <img src={`data:image/png;base64,${icon}`} alt="" /> : <span />}
              {name}
            </button>
          </li>
        ))}
      </ul>
      {game && <p>{game.description}</p>}
      {classroom.library.isLarge.value && <LibraryButton library={classroom.library} look="button" />}
      {missingJar ? (
        <MissingJar id={missingJar} library={classroom.library} />
      ) : (
        <AddButton library={classroom.library} look="button" />
      )}
      {isJar && (
        <PickButton
          class="button"
          title="Open its .java files, or a ZIP archive of them. You can also drop a folder here."
          onPick={(picked) => classroom.openSources(picked)}
        >
          Debug with sources…
        </PickButton>
      )}
      <h2 class="caption">Things to try</h2>
      <p>Ring the phone in the middle of play, and see which callbacks come and which threads stop.</p>
      <p>Drag the slider back to a mistake, press Play, and do better.</p>
      <p>Add a JAR, or drop one on the page, to inspect a game of your own.</p>
    </div>
  );
}
