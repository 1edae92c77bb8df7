import type { ComponentChildren } from "preact";
import { LESSONS } from "../../../learn/index.ts";
import type { WorkStore } from "../../storage/WorkStore.ts";
import { hasDraft, LANGUAGES } from "../editor/languageChoice.ts";
import { Prose } from "../editor/Prose.tsx";
import { Heading, LessonLink } from "./navigation.tsx";

interface Props {
  work: WorkStore;
  children?: ComponentChildren;
}

export function LessonList({ work, children }: Props) {
  const done = LESSONS.filter(({ id }) => work.get(id).passed);
  return (
    <div class="lesson-list">
      {children}
      <Heading>The life of a MIDlet</Heading>
      <p>Guess what a small MIDlet will do, watch it on the phone, then change it. Your work stays in this browser.</p>
      <label class="progress">
        <progress max={LESSONS.length} value={done.length} />
        {done.length} of {LESSONS.length} done
      </label>
      <ol>
        {LESSONS.map(({ id, title }, index) => {
          const { passed, answer } = work.get(id);
          const isBegun = LANGUAGES.some((language) => hasDraft(work, id, language)) || answer !== undefined;
          return (
            <li key={id}>
              <LessonLink id={id}>
                <span class={passed ? "mark right" : "mark"} aria-hidden="true">
                  {passed ? "✓" : index + 1}
                </span>
                <span>
                  <Prose text={title} />
                </span>
                <small>{passed ? "Done" : isBegun && "Begun"}</small>
              </LessonLink>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
