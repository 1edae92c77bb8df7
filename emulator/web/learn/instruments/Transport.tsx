import { Choice } from "../../shell/Choice.tsx";
import { IconButton } from "../../shell/IconButton.tsx";
import type { Classroom } from "../Classroom.ts";
import type { Inspector } from "../Inspector.ts";
import { isOver } from "../Status.ts";
import { Action } from "./Action.tsx";
import { FileMenu } from "./FileMenu.tsx";
import "./Transport.css";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10].map((speed) => [`${speed}`, `${speed}×`] as const);

/** How far each key moves the slider, in milliseconds. */
const NUDGES: Record<string, number> = {
  ArrowLeft: -100,
  ArrowDown: -100,
  ArrowRight: 100,
  ArrowUp: 100,
  PageDown: -5000,
  PageUp: 5000,
};

export function Transport({ classroom }: { classroom: Classroom }) {
  const { inspector } = classroom;
  const status = inspector.liveStatus.value;
  const isOff = !status || isOver(status);
  const { muted } = inspector.settings.current;
  return (
    <section class="transport" aria-label="Time">
      <Action
        class={status?.isPlaying || isOff ? "play" : "play primary"}
        isOff={isOff}
        onPress={() => (status?.isPlaying ? inspector.tell?.pause() : inspector.tell?.play())}
      >
        {status?.isPlaying ? "Freeze" : "Play"}
      </Action>
      {(["frame", "event"] as const).map((by) => (
        <Action key={by} isOff={isOff} onPress={() => inspector.tell?.step(by)}>
          Next {by}
        </Action>
      ))}
      <Slider inspector={inspector} />
      <Choice
        label="Speed"
        value={`${inspector.speed.value}`}
        options={SPEEDS}
        onChoose={(speed) => inspector.setSpeed(Number(speed))}
      />
      <IconButton
        icon={muted ? "muted" : "sound"}
        label="Mute"
        pressed={muted}
        onClick={() => inspector.settings.change({ muted: !muted })}
      />
      <FileMenu classroom={classroom} />
      <p role="status">
        {status?.matchesRecording === true && "The recording ends on the same pixels. "}
        {status?.matchesRecording === false && "The recording ended on another screen: has the MIDlet changed? "}
        {status?.savesAreSetAside && (
          <>
            This run's saves are set aside, so your own are safe.{" "}
            <button type="button" class="link" onClick={() => inspector.tell?.keepSaves()}>
              Keep these instead
            </button>
          </>
        )}
      </p>
    </section>
  );
}

function Slider({ inspector }: { inspector: Inspector }) {
  const status = inspector.liveStatus.value;
  const length = status?.length ?? 0;
  const time = inspector.seeking.value ?? status?.time ?? 0;
  const seconds = `${(time / 1000).toFixed(3)} s`;
  function onKeyDown(event: KeyboardEvent) {
    if (!Object.hasOwn(NUDGES, event.key)) return;
    event.preventDefault();
    const nudge = NUDGES[event.key] * (event.shiftKey ? 10 : 1);
    inspector.seek(Math.max(0, Math.min(length, (inspector.seeking.peek() ?? time) + nudge)));
  }
  return (
    <div class="rewind" aria-busy={inspector.seeking.value !== undefined}>
      <input
        type="range"
        aria-label="Rewind"
        aria-valuetext={seconds}
        title="Drag back to any earlier moment"
        disabled={!status}
        max={length}
        value={time}
        onPointerDown={() => inspector.tell?.pause()}
        onInput={({ currentTarget }) => inspector.seek(currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
      <span>{seconds}</span>
    </div>
  );
}
