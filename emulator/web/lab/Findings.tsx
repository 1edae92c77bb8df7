import { useSignal } from "@preact/signals";
import { plural } from "../../handset/plural.ts";
import { type Cause, causesOf } from "../../lab/causes.ts";
import { FINDING_KINDS } from "../../lab/Finding.ts";
import { countFindings, messagesOf, placesOf, seconds } from "../../lab/wording.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import { Comparison } from "./Comparison.tsx";
import type { LabRun } from "./LabRun.ts";
import type { ShownFinding } from "./protocol.ts";

export function Findings({ run }: { run: LabRun | undefined }) {
  const causes = causesOf(run?.findings.value ?? []);
  const blindSpots = run?.blindSpots.value ?? [];
  const phase = run?.phase.value;
  return (
    <section class="findings" aria-labelledby="findings">
      <header>
        <h2 id="findings">Findings</h2>
        <span role="status">{causes.length > 0 && countFindings(causes)}</span>
      </header>
      {run?.reach.value && <p class="reach">{run.reach.value}</p>}
      {blindSpots.map((sentence) => (
        <p class="blind-spot" key={sentence}>
          {sentence}
        </p>
      ))}
      {causes.length === 0 && phase !== "stopped" && (
        <NothingFound toured={phase === "toured"} isPartial={blindSpots.length > 0} />
      )}
      {run && causes.map((cause) => <Entry key={cause.id} cause={cause} run={run} />)}
    </section>
  );
}

function NothingFound({ toured, isPartial }: { toured: boolean; isPartial: boolean }) {
  const outcome = isPartial ? "The tour could not check everything" : "The tour found nothing";
  return (
    <div class="nothing-found">
      <h3>{toured ? outcome : "Nothing has broken yet"}</h3>
      <p>
        {toured ? "Restart to look further by hand. " : ""}What breaks on a phone appears here, with its cause. Try to:
      </p>
      <ul>
        <li>
          press the soft keys, <kbd>Q</kbd> and <kbd>W</kbd>, whose codes differ by maker
        </li>
        <li>visit every screen on the smallest phone</li>
        <li>
          take a call in mid-game with <kbd>C</kbd>
        </li>
        {!toured && <li>run the tour, which presses keys for you</li>}
      </ul>
    </div>
  );
}

function Entry({ cause, run }: { cause: Cause<ShownFinding>; run: LabRun }) {
  const { code, severity, findings, devices } = cause;
  const chosen = useSignal<number | undefined>(undefined);
  const shown = findings.find(({ id }) => id === chosen.value) ?? findings[0];
  const nameOf = (device: string) => run.experiment.profiles.find(({ id }) => id === device)?.name;
  const [first, ...others] = messagesOf(findings).map(([text]) => (
    <div key={text}>
      <p>{text}</p>
      {findings
        .filter(({ message }) => message === text)
        .map((finding) => (
          <button
            type="button"
            key={finding.id}
            class="sighting"
            aria-pressed={finding === shown}
            onMouseDown={keepFocus}
            onClick={() => (chosen.value = finding.id)}
          >
            {nameOf(finding.device)} · {seconds(finding.time)}
          </button>
        ))}
    </div>
  ));
  return (
    <article class="kind">
      <header>
        <h3>
          {FINDING_KINDS[code].title}, on {plural(devices.length, "phone")}
        </h3>
        <code>{code}</code>
        <span class={`severity ${severity}`}>{severity}</span>
      </header>
      <Comparison run={run} finding={shown} />
      {shown.source && <code>{placesOf(shown)}</code>}
      {first}
      {others.length > 0 && (
        <details>
          <summary>{others.length} more</summary>
          <div>{others}</div>
        </details>
      )}
      <p class="fix">
        <strong>Usual fix.</strong> {shown.fix}
      </p>
    </article>
  );
}
