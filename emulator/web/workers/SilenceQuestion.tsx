import { render } from "preact";
import { keepFocus } from "../shell/IconButton.tsx";
import "./SilenceQuestion.css";

/** What the two answers do to a Worker that has gone silent. */
export interface Answers {
  wait(): void;
  stop(): void;
}

const silent = new Set<Answers>();
let holder: HTMLElement | undefined;

/** Asks "Wait or Stop?" over any view. Workers that are silent together share one question. */
export function askAboutSilence(answers: Answers, isSilent: boolean): void {
  if (isSilent) silent.add(answers);
  else silent.delete(answers);
  holder ??= document.body.appendChild(document.createElement("div"));
  render(silent.size > 0 && <SilenceQuestion />, holder);
}

/** Never takes the focus, or a key meant for the game would answer it. */
function SilenceQuestion() {
  const answer = (which: keyof Answers) => () => {
    for (const answers of silent) answers[which]();
  };
  return (
    <div class="silence-question" role="alert">
      <p>
        <strong>The phone is not answering</strong>
        It may only be busy. If you stop it, what it has saved is kept.
      </p>
      <button type="button" class="button" onMouseDown={keepFocus} onClick={answer("wait")}>
        Wait
      </button>
      <button type="button" class="button" onMouseDown={keepFocus} onClick={answer("stop")}>
        Stop
      </button>
    </div>
  );
}
