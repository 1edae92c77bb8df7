import type { Prediction } from "../../../learn/Lesson.ts";
import { Prose } from "../editor/Prose.tsx";

interface Props {
  prediction: Prediction;
  chosen?: number;
  onChoose(index: number): void;
}

export function Predict({ prediction: { question, choices, answer, explanation }, chosen, onChoose }: Props) {
  const verdictOn = (index: number) => {
    if (chosen === undefined) return "";
    if (index === answer) return "right";
    return index === chosen ? "wrong" : "";
  };
  return (
    <>
      <fieldset class="choices">
        <legend>
          <Prose text={question} />
        </legend>
        {choices.map((choice, index) => (
          <button
            type="button"
            key={choice}
            class={`button ${verdictOn(index)}`}
            aria-pressed={index === chosen}
            onClick={() => onChoose(index)}
          >
            <Prose text={choice} />
          </button>
        ))}
      </fieldset>
      <p role="status">
        {chosen !== undefined && (
          <>
            <strong>{chosen === answer ? "Right." : "Not quite."}</strong> <Prose text={explanation} />
          </>
        )}
      </p>
    </>
  );
}
