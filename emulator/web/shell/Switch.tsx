interface Props {
  label: string;
  title?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, title, isOn, onChange }: Props) {
  return (
    <label class="switch" title={title}>
      {label}
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        // The keyboard goes back to the phone after a click, but stays for someone who came by Tab.
        onClick={({ currentTarget }) => currentTarget.matches(":focus-visible") || currentTarget.blur()}
      />
    </label>
  );
}
