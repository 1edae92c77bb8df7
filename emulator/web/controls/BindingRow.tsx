import { useRef } from "preact/hooks";
import { type Control, nameOf } from "./Control.ts";
import { isReservedKey } from "./Mapping.ts";
import type { Remapping } from "./Remapping.ts";

/** One control in the dialog, with its keys or buttons. */
export function BindingRow({ control, remapping }: { control: Control; remapping: Remapping }) {
  const adder = useRef<HTMLButtonElement>(null);
  const name = nameOf(control);
  const inputs = remapping.inputsOf(control);
  const isAwaited = remapping.awaited.value === control;
  const remove = (input: string) => {
    adder.current?.focus();
    remapping.remove(input);
  };
  return (
    <li>
      <span>{name}</span>
      <div>
        {inputs.length === 0 && !isAwaited && <em class={remapping.device.value}>No {remapping.noun}</em>}
        {inputs.map((input) =>
          isReservedKey(input) ? (
            <kbd key={input}>{remapping.capOf(input)}</kbd>
          ) : (
            <button
              type="button"
              class="button"
              key={input}
              aria-label={`Remove ${remapping.capOf(input)} from ${name}`}
              onClick={({ detail: clicks }) => clicks < 2 && remove(input)}
            >
              {remapping.capOf(input)} <small aria-hidden="true">×</small>
            </button>
          ),
        )}
      </div>
      <button
        type="button"
        class="button add"
        ref={adder}
        aria-label={`Add to ${name}`}
        aria-pressed={isAwaited}
        onClick={() => remapping.await(isAwaited ? undefined : control)}
      >
        {isAwaited ? "Press…" : "+"}
      </button>
    </li>
  );
}
