import { AddButton } from "../../library/AddButton.tsx";
import { MissingJar } from "../../library/MissingJar.tsx";
import type { Classroom } from "../Classroom.ts";
import { leaveKeysToPhone } from "../instruments/Action.tsx";
import "./GamesPane.css";

export function GamesPane({ classroom }: { classroom: Classroom }) {
  const game = classroom.game.value;
  const missingJar = classroom.missingJar.value;
  return (
    <div class="games-pane">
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
      {missingJar ? (
        <MissingJar id={missingJar} library={classroom.library} />
      ) : (
        <AddButton library={classroom.library} look="button" />
      )}
      <h2 class="caption">Things to try</h2>
      <p>Ring the phone in the middle of play, and see which callbacks come and which threads stop.</p>
      <p>Drag the slider back to a mistake, press Play, and do better.</p>
      <p>Add a JAR, or drop one on the page, to inspect a game of your own.</p>
    </div>
  );
}
