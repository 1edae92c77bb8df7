import { dateOf } from "../shell/dateOf.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import type { SaveStates } from "./SaveStates.ts";
import { nameOfSlot } from "./SlotStore.ts";
import { SlotsDialog } from "./SlotsDialog.tsx";
import "./states.css";

/** Nothing here takes the focus, or a key meant for the game would press it. */
export function StatesBar({ states }: { states: SaveStates }) {
  const offer = states.offer.value;
  const clash = states.clash.value;
  const motion = states.motion.value;
  return (
    <section class="states" aria-label="Save states">
      <div class="states-buttons">
        <RewindButton states={states} />
        <Action label="Save states…" onClick={() => states.move("freeze")} />
      </div>
      <div aria-live="polite">
        {offer && (
          <div class="states-question">
            <p>
              <strong>Continue where you left off?</strong>
              <br />
              {offer.handset}, {dateOf(offer.savedAt)}
            </p>
            <Action label="Continue" look="button primary" onClick={() => states.load(offer.id)} />
            <Action label="Start afresh" onClick={() => states.startAfresh()} />
          </div>
        )}
        {motion !== "freeze" && clash && (
          <div class="states-question warning">
            <p>
              <strong>Replace the state that another tab saved?</strong>
              <br />
              {nameOfSlot(clash.found.id)}, {dateOf(clash.found.savedAt)}
            </p>
            <Action label="Replace it" onClick={() => states.settleClash(true)} />
            <Action label="Keep it" onClick={() => states.settleClash(false)} />
          </div>
        )}
        {states.isBranched.value && (
          <div class="states-question warning">
            <p>
              <strong>The game is not saving.</strong> That protects its newer in-game saves.
            </p>
            <Action label="Save over them from here" onClick={() => states.keepSaves()} />
          </div>
        )}
        {motion !== "freeze" && states.problem.value && (
          <div class="states-question warning">
            <p>{states.problem}</p>
            <Action label="Dismiss" onClick={() => states.dismissProblem()} />
          </div>
        )}
        <p class="states-news">{motion === "rewind" ? "Rewinding…" : motion === "play" && states.news.text.value}</p>
      </div>
      {motion === "freeze" && <SlotsDialog states={states} />}
    </section>
  );
}

function Action({ label, look = "button", onClick }: { label: string; look?: string; onClick(): unknown }) {
  return (
    <button type="button" class={look} onMouseDown={keepFocus} onClick={onClick}>
      {label}
    </button>
  );
}

function RewindButton({ states }: { states: SaveStates }) {
  const stop = () => states.stopRewinding();
  return (
    <button
      type="button"
      class="button rewind"
      aria-pressed={states.motion.value === "rewind"}
      onMouseDown={keepFocus}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={({ button, currentTarget, pointerId }) => {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        states.move("rewind");
      }}
      onLostPointerCapture={stop}
      onKeyDown={({ key }) => (key === " " || key === "Enter") && states.move("rewind")}
      onKeyUp={stop}
      onBlur={stop}
    >
      Hold to rewind
    </button>
  );
}
