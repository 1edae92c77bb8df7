import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { dateOf } from "../shell/dateOf.ts";
import { FileButton } from "../shell/FileButton.tsx";
import { Done, Sheet } from "../shell/Sheet.tsx";
import type { SaveStates } from "./SaveStates.ts";
import { isPlace, placesIn, SLOT_NAMES, type Slot } from "./SlotStore.ts";

/** The game stands still while this is open. */
export function SlotsDialog({ states }: { states: SaveStates }) {
  const footer = (
    <>
      <FileButton onFile={(file) => states.import(file)}>Import…</FileButton>
      <Done autofocus />
    </>
  );
  const problem = states.problem.value;
  const slots = states.slots.value;
  const [latest, ...earlier] = placesIn(slots);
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
        <SlotCard key={latest?.id} id={latest?.id ?? "auto"} name="Where you left off" slot={latest} states={states} />
        {Object.entries(SLOT_NAMES).map(([id, name]) => (
          <SlotCard key={id} id={id} name={name} slot={slots.find((slot) => slot.id === id)} states={states} />
        ))}
        {earlier.map((slot, index) => (
          <SlotCard key={slot.id} id={slot.id} name={`Earlier place ${index + 1}`} slot={slot} states={states} />
        ))}
      </ul>
    </Sheet>
  );
}

interface CardProps {
  id: string;
  name: string;
  slot: Slot | undefined;
  states: SaveStates;
}

function SlotCard({ id, name, slot, states }: CardProps) {
  const card = useRef<HTMLLIElement>(null);
  const asked = useSignal<"Replace" | "Delete" | undefined>(undefined);
  const isClash = states.clash.value?.found.id === id;
  const doubt = isClash ? "Replace" : asked.value;
  const ask = (question: typeof doubt) => {
    asked.value = question;
  };
  const answer = (isYes: boolean) => {
    if (isClash) void states.settleClash(isYes);
    else if (isYes) void (slot && doubt === "Delete" ? states.remove(slot) : states.save(id));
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
        <p>{slot ? dateOf(slot.savedAt) : isPlace(id) ? "Saved by itself as you play" : "Empty"}</p>
        <p>{doubt ? <strong>{doubt} this state for good?</strong> : slot?.handset}</p>
        <div class="slot-buttons">
          {doubt
            ? [button("Cancel", () => answer(false)), button(doubt, () => answer(true), "button urgent")]
            : [
                slot && button("Load", () => states.load(id)),
                !isPlace(id) && button("Save", () => (slot ? ask("Replace") : states.save(id))),
                slot && button("Export", () => states.export(id)),
                slot && button("Delete", () => ask("Delete")),
              ]}
        </div>
      </div>
    </li>
  );
}
