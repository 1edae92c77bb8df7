import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Profile } from "../../handset/profile/Profile.ts";
import { type Cause, causesOf } from "../../lab/causes.ts";
import { FINDING_KINDS } from "../../lab/Finding.ts";
import { countFindings, messagesOf, placesOf, seconds } from "../../lab/wording.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import { Lcd } from "../skin/Lcd.tsx";
import type { LabRun } from "./LabRun.ts";
import type { ShownFinding } from "./protocol.ts";

const MESSAGES_IN_SIGHT = 1;
const THUMBNAIL_WIDTH = 72;
const ENLARGED_WIDTH = 272;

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
      {run && causes.map((cause) => <Entry key={cause.id} cause={cause} profiles={run.experiment.profiles} />)}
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

function Entry({ cause, profiles }: { cause: Cause<ShownFinding>; profiles: readonly Profile[] }) {
  const { code, severity, findings } = cause;
  const alike = messagesOf(findings).map(([text]) => findings.filter(({ message }) => message === text));
  const rows = alike.map((each) => <Message key={each[0].message} findings={each} profiles={profiles} />);
  const folded = alike.slice(MESSAGES_IN_SIGHT).flat();
  const phones = profiles.filter(({ id }) => folded.some(({ device }) => device === id));
  return (
    <article class="kind">
      <header>
        <h3>{FINDING_KINDS[code].title}</h3>
        <code>{code}</code>
        <span class={`severity ${severity}`}>{severity}</span>
      </header>
      {rows.slice(0, MESSAGES_IN_SIGHT)}
      {folded.length > 0 && (
        <details>
          <summary>
            {folded.length} more, on{" "}
            {phones.length > 2 ? `${phones.length} phones` : phones.map(({ name }) => name).join(" and ")}
          </summary>
          {rows.slice(MESSAGES_IN_SIGHT)}
        </details>
      )}
      <p class="fix">
        <strong>Usual fix.</strong> {findings[0].fix}
      </p>
    </article>
  );
}

/** One message, of every phone that it is true of. Choosing a phone shows its picture. */
function Message({ findings, profiles }: { findings: ShownFinding[]; profiles: readonly Profile[] }) {
  const chosen = useSignal<number | undefined>(undefined);
  const enlarged = useSignal(false);
  const shown = findings.find(({ id }) => id === chosen.value) ?? findings[0];
  const { picture } = shown;
  const frame = useMemo(() => signal(picture), [picture]);
  const phoneOf = ({ device }: ShownFinding) => profiles.find(({ id }) => id === device)?.name;
  const fit = (enlarged.value ? ENLARGED_WIDTH : THUMBNAIL_WIDTH) / (picture?.width ?? 1);
  return (
    <div class={enlarged.value ? "cause enlarged" : "cause"}>
      {picture && (
        <button
          type="button"
          class="picture"
          title="Enlarge the picture"
          aria-pressed={enlarged.value}
          onMouseDown={keepFocus}
          onClick={() => {
            enlarged.value = !enlarged.value;
          }}
        >
          <Lcd
            label={`${phoneOf(shown)} at ${seconds(shown.time)}`}
            size={picture}
            frame={frame}
            scale={Math.floor(fit) || fit}
          />
        </button>
      )}
      <div>
        <p>{shown.message}</p>
        {shown.source && (
          <p class="places">
            <code>{placesOf(shown)}</code>
          </p>
        )}
        {findings.map((finding) => (
          <button
            type="button"
            key={finding.id}
            class="sighting"
            aria-pressed={finding === shown}
            onMouseDown={keepFocus}
            onClick={() => {
              chosen.value = finding.id;
            }}
          >
            {phoneOf(finding)} · {seconds(finding.time)}
          </button>
        ))}
      </div>
    </div>
  );
}
