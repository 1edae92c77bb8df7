import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { dateOf } from "../shell/dateOf.ts";
import { FileButton } from "../shell/FileButton.tsx";
import { Done, Sheet } from "../shell/Sheet.tsx";
import type { SaveStates } from "./SaveStates.ts";
import { SLOT_NAMES, type SlotId } from "./SlotStore.ts";

/** The game stands still while this is open. */
export function SlotsDialog({ states }: { states: SaveStates }) {
  const footer = (
    <>
      <FileButton accept=".state" onFile={(file) => states.import(file)}>
        Import…
      </FileButton>
      <Done autofocus />
    </>
  );
  const problem = states.problem.value;
  return (
    <Sheet
      title="Save states"
      look="slots"
      news={{ status: states.news.text.value, problems: problem ? [problem] : [] }}
      hint="The game waits while this is open."
      footer={footer}
      onClose={() => states.move("play")}
    >
      <ul>
        {(Object.keys(SLOT_NAMES) as SlotId[]).map((id) => (
          <SlotCard key={id} id={id} states={states} />
        ))}
      </ul>
    </Sheet>
  );
}

function SlotCard({ id, states }: { id: SlotId; states: SaveStates }) {
  const card = useRef<HTMLLIElement>(null);
  const doubt = useSignal<"Replace" | "Delete" | undefined>(undefined);
  const slot = states.slots.value.find((candidate) => candidate.id === id);
  const name = SLOT_NAMES[id];
  const ask = (question: typeof doubt.value) => {
    doubt.value = question;
  };
  const confirm = () => {
    void (doubt.value === "Delete" ? states.remove(id) : states.save(id));
    ask(undefined);
  };
  const button = (label: string, action: () => unknown, look = "button") => (
    <button
      type="button"
      class={look}
      key={label}
      aria-label={`${label}: ${name}`}
      onClick={({ detail: clicks }) => {
        // The button may be about to go, and a double click must not press the one that takes its place.
        card.current?.focus();
        if (clicks < 2) action();
      }}
    >
      {label}
    </button>
  );
  return (
    <li ref={card} tabIndex={-1}>
      {slot ? <img src={slot.thumbnail} alt="" /> : <div class="blank" />}
      <div>
        <h3>{name}</h3>
        <p>{slot ? dateOf(slot.savedAt) : id === "auto" ? "Saved by itself as you play" : "Empty"}</p>
        <p>{doubt.value ? <strong>{doubt} this state for good?</strong> : slot?.handset}</p>
        <div class="slot-buttons">
          {doubt.value
            ? [button("Cancel", () => ask(undefined)), button(doubt.value, confirm, "button urgent")]
            : [
                slot && button("Load", () => states.load(id)),
                id !== "auto" && button("Save", () => (slot ? ask("Replace") : states.save(id))),
                slot && button("Export", () => states.export(id)),
                slot && button("Delete", () => ask("Delete")),
              ]}
        </div>
      </div>
    </li>
  );
}
