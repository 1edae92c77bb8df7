import type { Signal } from "@preact/signals";
import { dateOf } from "../shell/dateOf.ts";
import { idOf } from "./Item.ts";
import type { Conflict, Plan } from "./planRestore.ts";
import { countOf } from "./wording.ts";

/** What a restore would add, and what it could replace. `chosen` has the ids of the items to replace. */
export function RestorePlan({ plan, chosen }: { plan: Plan; chosen: Signal<readonly string[]> }) {
  const { additions, conflicts, unchanged } = plan;
  const ids = conflicts.map(({ next }) => idOf(next));
  const isEveryChosen = chosen.value.length === ids.length;
  const toggle = (id: string) => {
    chosen.value = chosen.value.includes(id) ? chosen.value.filter((other) => other !== id) : [...chosen.value, id];
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list of additions has nothing else to scroll it by
    <section class="restore-plan" aria-label="What would change" tabIndex={0}>
      {conflicts.length > 0 && (
        <>
          <div class="heading">
            <h3 class="caption">Different in this browser</h3>
            <button type="button" class="link" onClick={() => (chosen.value = isEveryChosen ? [] : ids)}>
              {isEveryChosen ? "Tick none" : "Tick all"}
            </button>
          </div>
          <p>What you tick is replaced by the file's, for good. The rest stays as it is.</p>
          {conflicts.map((conflict, index) => (
            <label key={ids[index]}>
              <input type="checkbox" checked={chosen.value.includes(ids[index])} onChange={() => toggle(ids[index])} />
              <strong>{conflict.facts.title}</strong>
              <small>{compareDates(conflict)}</small>
            </label>
          ))}
        </>
      )}
      {additions.length > 0 && (
        <>
          <h3 class="caption">To be added</h3>
          <ul>
            {additions.map(({ next, facts }) => (
              <li key={idOf(next)}>{facts.title}</li>
            ))}
          </ul>
        </>
      )}
      {unchanged > 0 && (
        <>
          <h3 class="caption">Already here</h3>
          <p>{additions.length + conflicts.length > 0 ? countOf(unchanged, "item") : "Everything in the file"}</p>
        </>
      )}
    </section>
  );
}

function compareDates({ next, isKnownOlderHere, previousSavedAt: here, facts: { savedAt: inFile } }: Conflict): string {
  if (next.kind === "marks" && isKnownOlderHere) return "The file's are added to this browser's.";
  if (here === undefined || inFile === undefined || here === inFile) return "There is no telling which is newer.";
  const [newer, older] = here > inFile ? ["This browser's", "The file's"] : ["The file's", "This browser's"];
  const earlier = Math.min(here, inFile);
  return `${newer} is newer: ${dateOf(Math.max(here, inFile))}\n${older}: ${earlier ? dateOf(earlier) : "empty"}`;
}
