import { keepFocus } from "./IconButton.tsx";

export function Switch({ label, isOn, onChange }: { label: string; isOn: boolean; onChange(isOn: boolean): void }) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={isOn}
      onMouseDown={keepFocus}
      onClick={() => onChange(!isOn)}
    >
      {label}
    </button>
  );
}
