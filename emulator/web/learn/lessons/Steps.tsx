import type { ComponentChildren } from "preact";
import { leaveKeysToPhone } from "../instruments/Action.tsx";

const STEPS = ["Read", "Predict", "Try", "Task"] as const;

export type Step = (typeof STEPS)[number];

interface Props {
  step: Step;
  onStep(step: Step): void;
  children: ComponentChildren;
}

/** A lesson's words, a step at a time, which leaves room for the code. */
export function Steps({ step, onStep, children }: Props) {
  const next = STEPS[STEPS.indexOf(step) + 1];
  return (
    <>
      <nav class="learn-tabs steps" aria-label="Steps of the lesson">
        {STEPS.map((each) => (
          <button
            type="button"
            key={each}
            aria-current={each === step && "step"}
            onMouseDown={leaveKeysToPhone}
            onClick={() => onStep(each)}
          >
            {each}
          </button>
        ))}
        {next && (
          <button
            type="button"
            class="onward"
            aria-label="Next step"
            onMouseDown={leaveKeysToPhone}
            onClick={() => onStep(next)}
          >
            Next ›
          </button>
        )}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it. */}
      <section class="step" key={step} aria-label={step} tabIndex={0} onKeyDown={keepScrollingKeys}>
        {children}
      </section>
    </>
  );
}

function keepScrollingKeys(event: KeyboardEvent): void {
  if (event.target === event.currentTarget && /^Arrow(Up|Down)$/.test(event.key)) event.stopPropagation();
}
