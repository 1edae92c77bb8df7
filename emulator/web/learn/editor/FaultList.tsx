import type { Fault } from "./Fault.ts";
import { Prose } from "./Prose.tsx";

interface Props {
  label: string;
  faults: readonly Fault[];
  /** The file on show, which need not be named. */
  path: string;
  onChoose(fault: Fault): void;
}

export function FaultList({ label, faults, path, onChoose }: Props) {
  return (
    // Faults come during typing, which they must not interrupt.
    <div class="faults" role="alert" aria-live="polite" aria-label={label}>
      {faults.map((fault, index) => (
        <p key={index}>
          {fault.line && (
            <button type="button" class="link" onClick={() => onChoose(fault)}>
              {fault.file === path ? "Line" : `${fault.file}, line`} {fault.line}
            </button>
          )}{" "}
          <Prose text={fault.message} />
        </p>
      ))}
    </div>
  );
}
