import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../play/Player.ts";
import { VibrationSwitch } from "../play/VibrationSwitch.tsx";
import { Icon } from "../shell/IconButton.tsx";
import { Switch } from "../shell/Switch.tsx";

interface Props {
  player: Player;
  hasKeys: Signal<boolean>;
  onClose(): void;
}

/** Settings, and the green and red keys, which are kept here so that no stray thumb ends a game. */
export function OptionsDialog({ player, hasKeys, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { settings, keys } = player;
  const close = () => dialog.current?.close();
  const press = (key: "call" | "end") => () => {
    keys.hold("options", key);
    keys.release("options");
    close();
  };
  const showKeys = (isOn: boolean) => {
    hasKeys.value = isOn;
  };
  const onCall = player.onCall.value;
  return (
    <dialog
      class="options"
      aria-labelledby="options-title"
      ref={dialog}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id="options-title">Options</h2>
        <button type="button" class="button primary" onClick={close}>
          Done
        </button>
      </header>
      <Switch label="Sound" isOn={!settings.current.muted} onChange={(isOn) => settings.change({ muted: !isOn })} />
      <VibrationSwitch settings={settings} />
      <Switch label="On-screen keys" isOn={hasKeys.value} onChange={showKeys} />
      <footer>
        <button type="button" class="button" onClick={press("call")}>
          <Icon name={onCall ? "hangUp" : "call"} />
          {onCall ? "Hang up" : "Incoming call"}
        </button>
        {player.game.value && !onCall && (
          <button type="button" class="button red-key" onClick={press("end")}>
            <Icon name="hangUp" />
            Quit the game
          </button>
        )}
      </footer>
    </dialog>
  );
}
