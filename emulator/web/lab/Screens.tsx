import { useEffect, useRef } from "preact/hooks";
import { causesOf } from "../../lab/causes.ts";
import { describeKey } from "../../lab/describeKey.ts";
import { worstOf } from "../../lab/wording.ts";
import { Lcd } from "../skin/Lcd.tsx";
import "../skin/bezel.css";
import { useRoom } from "../skin/useRoom.ts";
import { arrangeScreens } from "./arrangeScreens.ts";
import type { LabRun } from "./LabRun.ts";

/** The phones side by side, each with what it made of the last key. */
export function Screens({ run }: { run: LabRun }) {
  const element = useRef<HTMLUListElement>(null);
  const room = useRoom(element);
  const { profiles } = run.experiment;
  const arrangement =
    room &&
    arrangeScreens(
      profiles.map(({ screen }) => screen),
      room,
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list may scroll, which the keyboard must be able to do
    <ul class="screens" aria-label="Phones" tabIndex={0} ref={element} style={{ "--columns": arrangement?.columns }}>
      {arrangement?.scales.map((scale, index) => (
        <Screen key={profiles[index].id} run={run} index={index} scale={scale} />
      ))}
    </ul>
  );
}

function Screen({ run, index, scale }: { run: LabRun; index: number; scale: number }) {
  const profile = run.experiment.profiles[index];
  const { name, screen } = profile;
  // Where the name does not fit, the maker gives way, since the model tells the phones apart.
  const modelAt = Math.max(0, name.search(/ \S*\d/));
  const key = run.lastKey.value;
  const findings = causesOf(run.findings.value.filter(({ device }) => device === profile.id));
  const state = run.states[index].value;
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) run.screens.worker.tell.setInSight(index, isIntersecting);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [run, index]);
  return (
    <li ref={element}>
      <div class="bezel">
        <Lcd
          label={`Screen of the ${name}`}
          size={screen}
          frame={run.screens.frames[index]}
          scale={scale}
          onTouch={screen.touch ? (input) => run.send(input) : undefined}
        />
        {state === "destroyed" && <span class="ended">Not running</span>}
        {state === "not-targeted" && <span class="ended">Not targeted</span>}
        {findings.length > 0 && (
          <span class={`count ${worstOf(findings)}`} role="img" aria-label={`Findings: ${findings.length}`}>
            {findings.length}
          </span>
        )}
      </div>
      <div class="captions">
        <strong title={name}>
          <span>{name.slice(0, modelAt)}</span>
          {name.slice(modelAt)}
        </strong>
        <small>
          {screen.width}×{screen.height} · MIDP {profile.platform.midp}
        </small>
        <samp>{key ? describeKey(profile, key) : "no key yet"}</samp>
      </div>
    </li>
  );
}
