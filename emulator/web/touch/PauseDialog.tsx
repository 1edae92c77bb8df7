import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../play/Player.ts";
import { VibrationSwitch } from "../play/VibrationSwitch.tsx";
import { Switch } from "../shell/Switch.tsx";
import "./PauseDialog.css";

interface Props {
  player: Player;
  hasKeys: boolean;
  onKeys(hasKeys: boolean): void;
  onClose(): void;
}

/** Settings, and the red key, which is kept here so that no stray thumb ends a game. A call makes the game wait. */
export function PauseDialog({ player, hasKeys, onKeys, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { settings, keys } = player;
  const setCall = (isOn: boolean) => {
    if (player.onCall.value !== isOn) player.toggleCall();
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    setCall(true);
  }, []);
  const resume = () => {
    setCall(false);
    onClose();
  };
  const quit = () => {
    resume();
    keys.hold("pause dialog", "end");
    keys.release("pause dialog");
  };
  return (
    <dialog class="pause" aria-labelledby="pause-title" ref={dialog} onClose={resume}>
      <header>
        <h2 id="pause-title">Paused</h2>
        <button type="button" class="button primary" onClick={resume}>
          Resume
        </button>
      </header>
      <Switch label="Sound" isOn={!settings.current.muted} onChange={(isOn) => settings.change({ muted: !isOn })} />
      <VibrationSwitch settings={settings} />
      <Switch label="On-screen keys" isOn={hasKeys} onChange={onKeys} />
      {player.game.value && (
        <button type="button" class="button quit" onClick={quit}>
          Quit the game
        </button>
      )}
    </dialog>
  );
}
