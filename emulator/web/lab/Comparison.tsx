import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { seconds } from "../../lab/wording.ts";
import type { Frame } from "../phone/protocol.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import { Lcd } from "../skin/Lcd.tsx";
import { fit } from "../skin/layout.ts";
import type { LabRun } from "./LabRun.ts";
import type { ShownFinding } from "./protocol.ts";

/** The most that one picture takes, in CSS pixels. Two small ones fit side by side in the narrowest column. */
const SMALL = { width: 132, height: 176 };
const ENLARGED = { width: 272, height: 480 };

/** A finding's picture beside that of a phone without the fault. A replay runs in the same two places. */
export function Comparison({ run, finding }: { run: LabRun; finding: ShownFinding }) {
  const enlarged = useSignal(false);
  const { picture } = finding;
  if (!picture) return null;
  const healthy = run.healthy.value.get(finding.cause);
  const stills = [{ ...finding, picture }, ...(healthy ? [healthy] : [])];
  const isReplaying = run.replay.value?.finding.id === finding.id;
  const toggleReplay = () => {
    const devices = stills.map(({ device }) => device);
    if (isReplaying) run.stopReplay();
    else run.startReplay(finding, devices);
  };
  return (
    <div class="comparison">
      {stills.map((still, index) => (
        <Still
          key={still.device}
          {...{ run, still, isReplaying }}
          verdict={index === 0 ? "With the fault" : "Without it"}
          isEnlarged={enlarged.value}
          onPress={() => (enlarged.value = !enlarged.value)}
        />
      ))}
      <button type="button" class="button replay" onMouseDown={keepFocus} onClick={toggleReplay}>
        {isReplaying ? "Stop the replay" : "Replay"}
      </button>
    </div>
  );
}

interface StillProps {
  run: LabRun;
  still: { device: string; time: number; picture: Frame };
  verdict: string;
  isReplaying: boolean;
  isEnlarged: boolean;
  onPress(): void;
}

function Still({ run, still: { device, time, picture }, verdict, isReplaying, isEnlarged, onPress }: StillProps) {
  const name = run.experiment.profiles.find(({ id }) => id === device)?.name;
  const frame = useMemo(() => signal(picture), [picture]);
  const replay = isReplaying ? run.replay.value : undefined;
  const live = replay?.screens.frames[replay.experiment.profiles.findIndex(({ id }) => id === device)];
  const liveTime = live && replay?.time.value;
  const { width, height } = isEnlarged ? ENLARGED : SMALL;
  const scale = fit(picture, width, height);
  return (
    <figure>
      <button
        type="button"
        class="picture"
        title="Enlarge the pictures"
        aria-pressed={isEnlarged}
        onMouseDown={keepFocus}
        onClick={onPress}
      >
        <Lcd
          label={`${name} at ${seconds(time)}`}
          size={picture}
          frame={live ?? frame}
          scale={Math.floor(scale) || scale}
        />
      </button>
      <figcaption>
        <strong>{verdict}</strong>, {live && liveTime === undefined ? "starting…" : seconds(liveTime ?? time)}
        <br />
        {name}
      </figcaption>
    </figure>
  );
}
