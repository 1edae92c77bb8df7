import { causesOf } from "../../lab/causes.ts";
import { countFindings, seconds, worstOf } from "../../lab/wording.ts";
import { nameOf } from "../input/Keypad.tsx";
import { keepFocus } from "../shell/IconButton.tsx";
import type { LabRun } from "./LabRun.ts";

const PHASES = {
  live: "Running in lockstep",
  exploring: "Looking for a way into the game…",
  touring: "Touring",
  checking: "Comparing the runs",
  toured: "Tour finished. Restart to play.",
  stopped: "Stopped",
};

/** A smaller lag is the ordinary cost of a replay, and not worth a word. */
const NOTABLE_LAG_MS = 2000;

const showFindings = () => document.getElementById("findings")?.scrollIntoView();

export function RunStatus({ run }: { run: LabRun }) {
  const phase = run.phase.value;
  const time = run.time.value;
  const end = run.end.value;
  const checked = run.checked.value;
  const key = run.lastKey.value;
  const findings = causesOf(run.findings.value);
  return (
    <div class="run-status">
      <strong role="status">{phase === "live" && run.onCall.value ? "On a call" : PHASES[phase]}</strong>
      <span>
        {seconds(phase === "checking" ? checked : time)}
        {(phase === "touring" || phase === "checking") && ` of ${seconds(end)}`}
        {phase === "live" && time - checked > NOTABLE_LAG_MS && `, checked to ${seconds(checked)}`}
      </span>
      {key && <span class="last-key">Last key: {nameOf(key)}</span>}
      {findings.length > 0 && (
        <button type="button" class="to-findings" onMouseDown={keepFocus} onClick={showFindings}>
          <span class={worstOf(findings)}>{countFindings(findings)} ↓</span>
        </button>
      )}
    </div>
  );
}
