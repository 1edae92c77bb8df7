import { useLayoutEffect, useMemo } from "preact/hooks";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { DIGITS } from "../input/keyMap.ts";
import { Choice } from "../shell/Choice.tsx";
import { Done, Sheet } from "../shell/Sheet.tsx";
import { Switch } from "../shell/Switch.tsx";
import { BindingRow } from "./BindingRow.tsx";
import { ACTIONS, type Control, nameOf } from "./Control.ts";
import type { Gamepads } from "./Gamepads.ts";
import type { Device } from "./Mapping.ts";
import type { MappingStore } from "./MappingStore.ts";
import { Remapping } from "./Remapping.ts";
import "./ControlsDialog.css";

const SECTIONS: Record<string, readonly Control[]> = {
  "Phone keys": ["up", "down", "left", "right", "fire", "soft1", "soft2", "menu", "clear", "back", "call", "end"],
  Keypad: [...DIGITS.slice(1), "*", "0", "#"],
  "Actions (saves and rewind need a JAR)": ACTIONS,
};

interface Props {
  store: MappingStore;
  gamepads: Gamepads;
  game: CatalogEntry | undefined;
  onClose(): void;
}

/** Changes the keys and buttons, for all games or for the one that runs. */
export function ControlsDialog({ store, gamepads, game, onClose }: Props) {
  const hasPad = gamepads.count.value > 0;
  const remapping = useMemo(() => new Remapping(store, hasPad ? "gamepad" : "keyboard", game?.id), []);
  const device = remapping.device.value;
  const scope = remapping.scope.value;
  useLayoutEffect(() => {
    gamepads.onPress = (input) => remapping.press("gamepad", input);
    // On the window, since Safari does not focus a button that is clicked.
    const listening = new AbortController();
    addEventListener("keydown", (event) => captureKey(remapping, event), { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      gamepads.onPress = undefined;
    };
  }, []);
  const tab = (shown: Device, name: string) => (
    <button
      type="button"
      class="button"
      aria-pressed={shown === device}
      autofocus={shown === device}
      onClick={() => remapping.show(shown, scope)}
    >
      {name}
    </button>
  );

  const tools = (
    <>
      <div class="tabs">
        {tab("keyboard", "Keyboard")}
        {tab("gamepad", "Gamepad")}
      </div>
      {game && (
        <Choice
          label="Applies to"
          value={scope ?? ""}
          options={[
            [game.id, `Only for ${game.name}`],
            ["", "For all games"],
          ]}
          onChoose={(chosen) => remapping.show(device, chosen || undefined)}
        />
      )}
    </>
  );
  const footer = (
    <>
      <button type="button" class="button" onClick={() => remapping.reset()}>
        {scope ? `Reset this game's ${remapping.noun}s` : "Reset to defaults"}
      </button>
      <Done />
    </>
  );
  const outcome = remapping.outcome.value;
  const problem = store.problem.value;
  return (
    <Sheet
      title="Controls"
      look={outcome?.isWarning ? "controls-dialog warning" : "controls-dialog"}
      tools={tools}
      news={{ status: outcome?.text ?? "", problems: problem ? [problem] : [] }}
      hint={promptOf(remapping, device === "gamepad" && !hasPad)}
      footer={footer}
      onClose={onClose}
    >
      <div class="bindings">
        {device === "gamepad" && <Steering remapping={remapping} />}
        {Object.entries(SECTIONS).map(([title, controls]) => (
          <section key={title}>
            <h3 class="caption">{title}</h3>
            <ul>
              {controls.map((control) => (
                <BindingRow key={control} control={control} remapping={remapping} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Sheet>
  );
}

function captureKey(remapping: Remapping, event: KeyboardEvent): void {
  if (event.code === "Tab" && remapping.awaited.value) remapping.await(undefined);
  if (!remapping.awaited.value || (remapping.device.value === "gamepad" && event.code !== "Escape")) return;
  event.preventDefault();
  // The Enter that asked for a key may still be down.
  if (event.repeat) return;
  if (event.code === "Escape" && !remapping.takesEscape) remapping.await(undefined);
  else remapping.press("keyboard", event.code);
}

function promptOf({ awaited, noun, takesEscape }: Remapping, lacksPad: boolean): string {
  if (lacksPad) return "No gamepad has been found. Connect one, and press any of its buttons.";
  if (awaited.value) return `Press the ${noun} for “${nameOf(awaited.value)}”.${takesEscape ? "" : " Esc cancels."}`;
  return `Choose + to add a ${noun}, or choose a ${noun} to remove it.`;
}

function Steering({ remapping }: { remapping: Remapping }) {
  const { store, scope, mapping } = remapping;
  return (
    <section class="steering">
      <Switch
        label="Directions send 2, 4, 6 and 8"
        isOn={mapping.directions === "digits"}
        onChange={(isOn) => store.setSteering(scope.value, { directions: isOn ? "digits" : "joystick" })}
      />
      <Switch
        label="Diagonals send 1, 3, 7 and 9"
        isOn={mapping.diagonals}
        onChange={(diagonals) => store.setSteering(scope.value, { diagonals })}
      />
    </section>
  );
}
