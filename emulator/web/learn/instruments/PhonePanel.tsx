import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Keypad } from "../../input/Keypad.tsx";
import { takeFocusFromControls } from "../../input/keyboard.ts";
import { TypingBar } from "../../input/TypingBar.tsx";
import { Lcd } from "../../skin/Lcd.tsx";
import type { Room, Size } from "../../skin/layout.ts";
import "../../skin/bezel.css";
import { Choice } from "../../shell/Choice.tsx";
import { useRoom } from "../../skin/useRoom.ts";
import type { Classroom } from "../Classroom.ts";
import type { Inspector } from "../Inspector.ts";

const BEZEL = 10;

export function PhonePanel({ classroom: { inspector, devices } }: { classroom: Classroom }) {
  const device = inspector.device.value;
  const known = devices.all.value;
  // A recording brings its own profile.
  const profiles = known.some(({ id }) => id === device.id) ? known : [...known, device];
  return (
    <section class="learn-phone" aria-label="Phone">
      <Choice
        label="Handset"
        value={device.id}
        options={profiles.map(({ id, name }) => [id, name])}
        onChoose={(id) => inspector.switchTo(profiles.find((profile) => profile.id === id) ?? device)}
      />
      <Screen inspector={inspector} />
      <Keypad keys={inspector.keys} />
      <TypingBar typing={inspector.typing} hasMenuKey={"menu" in device.keys.codes} />
    </section>
  );
}

function Screen({ inspector }: { inspector: Inspector }) {
  const element = useRef<HTMLDivElement>(null);
  const room = useRoom(element);
  const { screen } = inspector.device.value;
  const cover = useComputed(() => {
    if (inspector.failure.value) return "Stopped";
    if (!inspector.program.value) return "Nothing is running";
    if (!inspector.status.value) return "Starting…";
    if (inspector.status.value.isOnStandby) return "Waiting for an alarm or a message";
    return inspector.status.value.state === "destroyed" ? "The MIDlet has ended" : undefined;
  }).value;
  return (
    <div class="learn-screen" ref={element} onPointerDown={takeFocusFromControls}>
      {room && (
        <div class="bezel">
          <Lcd
            label="Phone screen"
            size={screen}
            frame={inspector.frame}
            scale={scaleToFit(screen, room)}
            onTouch={screen.touch ? (input) => inspector.send(input) : undefined}
          />
          {cover && <span class={inspector.status.peek() ? "ended" : "ended blank"}>{cover}</span>}
        </div>
      )}
    </div>
  );
}

/** Whole device pixels where that leaves the screen large, and halves where it would not. */
function scaleToFit({ width, height }: Size, room: Room): number {
  const most = Math.min((room.width - BEZEL) / width, (room.height - BEZEL) / height) * room.pixelRatio;
  return (most < 1 ? most : most < 2 ? Math.floor(most * 2) / 2 : Math.floor(most)) / room.pixelRatio;
}
