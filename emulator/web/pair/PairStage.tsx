import type { ComponentChild } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isDialogOpen } from "../input/keyboard.ts";
import type { Seat } from "../play/Seat.ts";
import { Stage } from "../play/Stage.tsx";
import { keepFocus } from "../shell/IconButton.tsx";
import { Lcd } from "../skin/Lcd.tsx";
import { fit } from "../skin/layout.ts";
import { useMedia } from "../touch/useMedia.ts";
import type { Pair } from "./Pair.ts";
import type { SecondSeat } from "./SecondSeat.ts";
import "./pair.css";

/** Here two phones would be too small to work, so one is on show, and the other's screen is in its nameplate. */
const NARROW = "(max-width: 599px)";
/** It is no letter, so it also works while a text field has the keyboard. */
const SWITCH_KEY = "F4";
const GLIMPSE_PX = 56;
const TITLES = ["First phone", "Second phone"];

interface Props {
  pair: Pair;
  second: SecondSeat;
  zoomed: boolean;
  /** What stands over each phone. */
  signs: readonly ComponentChild[];
}

/** The second phone can have the keyboard only while it is on show, which in full screen it is not. */
function takeStage(pair: Pair): () => void {
  const onKey = (event: KeyboardEvent) => {
    if (event.code !== SWITCH_KEY || event.altKey || event.ctrlKey || isDialogOpen()) return;
    event.preventDefault();
    if (!event.repeat) pair.focus(!pair.isSecondFocused.value);
  };
  addEventListener("keydown", onKey);
  pair.isOnStage.value = true;
  return () => {
    removeEventListener("keydown", onKey);
    pair.focus(false);
    pair.isOnStage.value = false;
  };
}

export function PairStage({ pair, second, zoomed, signs }: Props) {
  useLayoutEffect(() => takeStage(pair), [pair]);
  const isNarrow = useMedia(NARROW);
  const focus = Number(pair.isSecondFocused.value);
  const seats: Seat[] = [pair.host, second];
  const { isAway } = second.status.value;
  return (
    <div class="pair">
      {seats.map(({ profile, frame }, index) => (
        <button
          key={TITLES[index]}
          type="button"
          class="nameplate"
          aria-pressed={index === focus}
          onMouseDown={keepFocus}
          onClick={() => pair.focus(index === 1)}
        >
          {isNarrow && (
            <Lcd
              key={profile.id}
              label={`${TITLES[index]}'s small screen`}
              size={profile.screen}
              frame={frame}
              scale={fit(profile.screen, GLIMPSE_PX, GLIMPSE_PX)}
            />
          )}
          <span class="identity">
            <strong>{second.identities[index].radioName}</strong> {second.identities[index].number}
            {index === 1 && isAway && <em>Out of range</em>}
          </span>
          <span class="keyboard-mark">{index === focus ? "Keyboard" : <kbd>{SWITCH_KEY}</kbd>}</span>
        </button>
      ))}
      {seats.map(
        (seat, index) =>
          (!isNarrow || index === focus) && (
            <section
              key={TITLES[index]}
              class="seat"
              aria-label={TITLES[index]}
              onPointerDown={({ pointerType }) => pointerType === "mouse" && pair.focus(index === 1)}
            >
              <Stage seat={seat} zoomed={zoomed} />
              {signs[index]}
            </section>
          ),
      )}
    </div>
  );
}
