import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Player } from "../play/Player.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import "./Tools.css";

const LEAVE = "M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5";
const PAUSE = "M6 5h4v14H6zM14 5h4v14h-4z";
const FAST_FORWARD = "M4 6l8 6-8 6zM13 6l8 6-8 6z";
const MESSAGE = "M4 4h16v13h-9l-4 4v-4H4zM12 7v4m0 3v.1";

/** The top corners, away from the thumbs: the ways out of the game on the left, and its time on the right. */
export function Tools({ player, onPause, onLeave }: { player: Player; onPause(): void; onLeave(): void }) {
  const states = player.states.value;
  return (
    <div class="tools">
      <Tool label="Exit full screen" icon={LEAVE} caption="Exit" onPress={onLeave} />
      <Tool label="Pause" icon={PAUSE} onPress={onPause} />
      <span class="spacer" />
      {states && <StatesTools>{states.bar}</StatesTools>}
      {player.game.value && (
        <Tool
          label="Fast-forward"
          icon={FAST_FORWARD}
          aria-pressed={player.isFast.value}
          onPress={() => player.fastForward(!player.isFast.value)}
        />
      )}
    </div>
  );
}

/** The bar's questions lie over the game here, and one of them stays until it is agreed to, so they fold away. */
function StatesTools({ children }: { children: ComponentChildren }) {
  const isOpen = useSignal(true);
  return (
    <>
      <Tool
        class="tool fold"
        label="Messages"
        icon={MESSAGE}
        aria-expanded={isOpen.value}
        onPress={() => (isOpen.value = !isOpen.value)}
      />
      {children}
    </>
  );
}

type ToolProps = { label: string; icon: string; caption?: string; onPress(): void } & JSX.IntrinsicElements["button"];

function Tool({ label, icon, caption, onPress, ...rest }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      title={label}
      aria-label={label}
      onMouseDown={keepFocus}
      onClick={onPress}
      // A tap makes no click while another thumb is down, so taps are heard here, and their clicks are stopped.
      onTouchEnd={(event) => {
        event.preventDefault();
        if (endsOnTarget(event)) onPress();
      }}
      {...rest}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
      {caption}
    </button>
  );
}

function endsOnTarget({ currentTarget, changedTouches }: TouchEvent): boolean {
  return [...changedTouches].some(({ clientX, clientY }) =>
    (currentTarget as Element).contains(document.elementFromPoint(clientX, clientY)),
  );
}
