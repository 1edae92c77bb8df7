import { useRef } from "preact/hooks";
import { DevicePicker } from "../devices/DevicePicker.tsx";
import { EditButton } from "../devices/EditButton.tsx";
import { takeFocusFromControls } from "../input/keyboard.ts";
import { Brand } from "../shell/Brand.tsx";
import { IconButton } from "../shell/IconButton.tsx";
import { NoticeList } from "../shell/NoticeList.tsx";
import { Findings } from "./Findings.tsx";
import { Keypad } from "./Keypad.tsx";
import { MOST_PHONES, type Porter } from "./Porter.ts";
import { RunStatus } from "./RunStatus.tsx";
import { Screens } from "./Screens.tsx";
import "./lab.css";
import "./findings.css";

export function LabView({ porter }: { porter: Porter }) {
  const run = porter.run.value;
  const profiles = porter.profiles.value;
  const lastChosen = profiles.at(-1);
  return (
    <div class="app lab">
      <Brand current="lab" address={porter.address} />
      <section class="toolbar" aria-label="Lab controls">
        <IconButton icon="tour" label="Run the tour" onClick={() => porter.restart({ tour: true })} />
        <IconButton icon="restart" label="Restart" onClick={() => porter.restart()} />
      </section>
      <GameChoice porter={porter} />
      <DevicePicker
        devices={porter.devices}
        title="Handsets"
        chosen={profiles}
        summary={[`${profiles.length} of ${MOST_PHONES} chosen`, "Press a phone to add or remove it."]}
        strict={porter.strict.value}
        onPick={(profile) => porter.toggle(profile)}
        onStrict={(strict) => porter.setStrict(strict)}
      >
        {lastChosen && (
          <EditButton
            devices={porter.devices}
            profile={lastChosen}
            onSave={(profile) => porter.add(profile)}
            onDelete={(id) => porter.remove(id)}
          />
        )}
      </DevicePicker>
      <Keypad keys={porter.keys} />
      <main>
        {run && <RunStatus run={run} />}
        {run ? <Screens run={run} /> : <p class="no-run">Choose a MIDlet and up to {MOST_PHONES} handsets.</p>}
        <NoticeList notices={porter.notices} />
      </main>
      <Findings run={run} />
    </div>
  );
}

function GameChoice({ porter }: { porter: Porter }) {
  const game = porter.game.value;
  const byPointer = useRef(false);
  return (
    <section class="game-choice" aria-labelledby="game-choice">
      <h2 class="caption" id="game-choice">
        MIDlet
      </h2>
      <select
        class="button"
        aria-labelledby="game-choice"
        value={game?.id ?? ""}
        onPointerDown={() => {
          byPointer.current = true;
        }}
        onBlur={() => {
          byPointer.current = false;
        }}
        onChange={({ currentTarget }) => {
          porter.chooseGame(currentTarget.value);
          // Someone who came by Tab may still be stepping through the list.
          if (byPointer.current) takeFocusFromControls();
        }}
      >
        {!game && <option value="">Choose…</option>}
        {porter.suites.value.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <p>{game?.description}</p>
    </section>
  );
}
