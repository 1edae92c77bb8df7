import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Player } from "../play/Player.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import { OptionsDialog } from "./OptionsDialog.tsx";
import "./Tools.css";

const LEAVE = "M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5";
const OPTIONS = "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 0-.1M7 17a2 2 0 1 0 0-.1";
const FAST_FORWARD = "M4 6l8 6-8 6zM13 6l8 6-8 6z";

/** The top corners, away from the thumbs: the way out and the options on the left, and time on the right. */
export function Tools({ player, hasKeys, onLeave }: { player: Player; hasKeys: Signal<boolean>; onLeave(): void }) {
  const showsOptions = useSignal(false);
  const showOptions = (isShown: boolean) => () => {
    showsOptions.value = isShown;
  };
  const toggleSpeed = () => player.fastForward(!player.isFast.value);
  return (
    <div class="tools">
      <Tool label="Exit full screen" icon={LEAVE} caption="Exit" onClick={onLeave} />
      <Tool label="Options" icon={OPTIONS} onClick={showOptions(true)} />
      <span class="spacer" />
      {player.states.value?.bar}
      {player.game.value && (
        <Tool
          label="Fast-forward"
          icon={FAST_FORWARD}
          aria-pressed={player.isFast.value}
          // A tap makes no click while another thumb is down. A click that counts no presses is the keyboard's.
          onPointerDown={({ button }) => button === 0 && toggleSpeed()}
          onClick={({ detail: presses }) => presses === 0 && toggleSpeed()}
        />
      )}
      {showsOptions.value && <OptionsDialog player={player} hasKeys={hasKeys} onClose={showOptions(false)} />}
    </div>
  );
}

type ToolProps = { label: string; icon: string; caption?: string } & JSX.IntrinsicElements["button"];

function Tool({ label, icon, caption, ...rest }: ToolProps) {
  return (
    <button type="button" class="tool" title={label} aria-label={label} onMouseDown={keepFocus} {...rest}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
      {caption}
    </button>
  );
}
