import { useSignal } from "@preact/signals";
import { Sheet } from "../shell/Sheet.tsx";
import type { Pair } from "./Pair.ts";

export function AddPhoneDialog({ pair }: { pair: Pair }) {
  const { host } = pair;
  const games = host.library.games.value.filter(({ jar }) => jar);
  // A loaded state can have brought a handset that is in no list.
  const profiles = [host.profile, ...host.devices.all.value.filter(({ id }) => id !== host.profile.id)];
  const gameId = useSignal(host.game.value?.id);
  const profileId = useSignal(host.profile.id);
  const game = games.find(({ id }) => id === gameId.value);
  const profile = profiles.find(({ id }) => id === profileId.value) ?? host.profile;
  const close = () => {
    host.isChoosingSecond.value = false;
  };
  const add = () => {
    close();
    if (game) void pair.add(game, profile);
  };
  const lacksRadio = !profile.platform.apis.includes("jsr82");
  return (
    <Sheet
      title="Add a second phone"
      news={{ status: "", problems: [] }}
      hint="The two reach each other by Bluetooth and by message. Each has its own keys and saves."
      onClose={close}
      footer={
        <>
          <button type="button" class="button" onClick={close}>
            Cancel
          </button>
          <button type="button" class="button primary" autofocus onClick={add}>
            Add phone
          </button>
        </>
      }
    >
      <div class="connection-fields">
        <label>
          Game
          <select
            class="button"
            value={gameId.value}
            onChange={({ currentTarget }) => (gameId.value = currentTarget.value)}
          >
            {games.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          Handset
          <select
            class="button"
            value={profile.id}
            onChange={({ currentTarget }) => (profileId.value = currentTarget.value)}
          >
            {profiles.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <p>
          It can run any JAR in the phone's menu.
          {lacksRadio && ` The real ${profile.name} gave games no Bluetooth.`}
        </p>
      </div>
    </Sheet>
  );
}
