interface Props<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChoose(value: Value): void;
}

/** A row of buttons, of which one is on. */
export function Switch<const Value>({ label, value, options, onChoose }: Props<Value>) {
  return (
    <fieldset aria-label={label}>
      {options.map(([option, name]) => (
        <button type="button" key={name} aria-pressed={option === value} onClick={() => onChoose(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
