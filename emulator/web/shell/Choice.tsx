import { useRef } from "preact/hooks";
import { takeFocusFromControls } from "../input/keyboard.ts";

interface Props {
  label: string;
  value: string;
  options: readonly (readonly [value: string, name: string])[];
  onChoose(value: string): void;
}

/** A list that hands the keyboard back to the phone after a choice by pointer. */
export function Choice({ label, value, options, onChoose }: Props) {
  const byPointer = useRef(false);
  return (
    <select
      class="button"
      aria-label={label}
      title={label}
      value={value}
      onPointerDown={() => {
        byPointer.current = true;
      }}
      onBlur={() => {
        byPointer.current = false;
      }}
      onChange={({ currentTarget }) => {
        onChoose(currentTarget.value);
        // Someone who came by Tab may still be stepping through the list.
        if (byPointer.current) takeFocusFromControls();
      }}
    >
      {options.map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
