import { useSignal } from "@preact/signals";
import { plural } from "../../handset/plural.ts";
import { DevicePicker } from "../devices/DevicePicker.tsx";
import { EditButton } from "../devices/EditButton.tsx";
import { Keypad } from "../input/Keypad.tsx";
import { AddButton } from "../library/AddButton.tsx";
import { LibraryButton } from "../library/LibraryButton.tsx";
import { MissingJar } from "../library/MissingJar.tsx";
import { Brand } from "../shell/Brand.tsx";
import { Choice } from "../shell/Choice.tsx";
import { IconButton, keepFocus } from "../shell/IconButton.tsx";
import { NoticeList } from "../shell/NoticeList.tsx";
import { Findings } from "./Findings.tsx";
import type { Porter } from "./Porter.ts";
import { RunStatus } from "./RunStatus.tsx";
import { Screens } from "./Screens.tsx";
import "./lab.css";
import "./findings.css";

export function LabView({ porter }: { porter: Porter }) {
  const run = porter.run.value;
  const profiles = porter.profiles.value;
  const missingJar = porter.missingJar.value;
  return (
    <div class="app lab" data-tour={run?.experiment.tour}>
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
        summary={[
          plural(profiles.length, "phone"),
          porter.hasDefaultPhones ? "They cover every difference." : "Press a phone to add or remove it.",
        ]}
        strict={porter.strict.value}
        onPick={(profile) => porter.toggle(profile)}
        onStrict={(strict) => porter.setStrict(strict)}
      >
        <SetChoice porter={porter} />
        <ProfileChoice porter={porter} />
      </DevicePicker>
      <section class="lab-keypad" aria-labelledby="lab-keypad">
        <h2 class="caption" id="lab-keypad">
          One keypad for all
        </h2>
        <Keypad keys={porter.keys} />
      </section>
      <main>
        {run && <RunStatus run={run} />}
        {run && <Screens run={run} />}
        {missingJar && <MissingJar id={missingJar} library={porter.library} />}
        {!run && !missingJar && <p class="no-run">Choose a MIDlet and some handsets.</p>}
        <NoticeList notices={porter.notices} />
      </main>
      <Findings run={run} />
    </div>
  );
}

function SetChoice({ porter }: { porter: Porter }) {
  const isDefault = porter.hasDefaultPhones;
  const choose = () => (isDefault ? porter.choose([]) : porter.chooseDefault());
  return (
    <button type="button" class="link" onMouseDown={keepFocus} onClick={choose}>
      {isDefault ? "Choose my own" : "Cover every difference"}
    </button>
  );
}

/** Which of the phones to edit: the one chosen last, unless another is named. */
function ProfileChoice({ porter }: { porter: Porter }) {
  const named = useSignal("");
  const profiles = porter.profiles.value;
  const profile = profiles.find(({ id }) => id === named.value) ?? profiles.at(-1);
  if (!profile) return null;
  return (
    <div class="profile-choice">
      <Choice
        label="Handset to edit"
        value={profile.id}
        options={profiles.map(({ id, name }) => [id, name])}
        onChoose={(id) => (named.value = id)}
      />
      <EditButton
        devices={porter.devices}
        profile={profile}
        onSave={(edited) => {
          named.value = edited.id;
          porter.add(edited);
        }}
        onDelete={(id) => porter.remove(id)}
      />
    </div>
  );
}

function GameChoice({ porter }: { porter: Porter }) {
  const game = porter.game.value;
  const games = porter.library.games.value.map(({ id, name }) => [id, name] as const);
  return (
    <section class="game-choice" aria-labelledby="game-choice">
      <header>
        <h2 class="caption" id="game-choice">
          MIDlet
        </h2>
        {porter.library.isLarge.value && <LibraryButton library={porter.library} look="link" />}
        <AddButton library={porter.library} look="link" />
      </header>
      <Choice
        label="MIDlet"
        value={game?.id ?? ""}
        options={game ? games : [["", "Choose…"], ...games]}
        onChoose={(id) => porter.chooseGame(id)}
      />
      <p>{game?.description}</p>
    </section>
  );
}
