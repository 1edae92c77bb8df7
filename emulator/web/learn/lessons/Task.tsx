import { useLayoutEffect, useRef } from "preact/hooks";
import { LESSONS } from "../../../learn/index.ts";
import type { Lesson, Point } from "../../../learn/Lesson.ts";
import { Prose } from "../editor/Prose.tsx";
import { LessonLink } from "./navigation.tsx";
import { Points } from "./Points.tsx";

/** Where a check stands. It is "stuck" if the code could not be run. */
export type Verdict = "checking" | "stuck" | { points: readonly Point[]; isOfSolution: boolean };

export function Task({ lesson, verdict, isDone }: { lesson: Lesson; verdict?: Verdict; isDone: boolean }) {
  const result = useRef<HTMLDivElement>(null);
  const next = LESSONS[LESSONS.findIndex(({ id }) => id === lesson.id) + 1];
  const points = typeof verdict === "object" ? verdict.points : undefined;
  const showsDone = isDone && (!verdict || points?.every(({ passed }) => passed));
  useLayoutEffect(() => {
    if (points) result.current?.scrollIntoView({ block: "nearest" });
  }, [points]);
  return (
    <>
      <p>
        <Prose text={lesson.task} />
      </p>
      <details class="hint">
        <summary>Hint</summary>
        <Prose text={lesson.hint} />
      </details>
      <div class="result" ref={result}>
        <p class="outcome">
          <strong role="status">{verdict ? summarise(verdict) : isDone && "You have done this one."}</strong>
          {showsDone && (
            <LessonLink id={next?.id} class="button primary">
              {next ? "Next lesson" : "All lessons"}
            </LessonLink>
          )}
        </p>
        {points && <Points points={points} />}
      </div>
    </>
  );
}

function summarise(verdict: Verdict): string {
  if (verdict === "checking") return "Checking…";
  if (verdict === "stuck") return "It could not be checked. The reason is under the code.";
  const { points, isOfSolution } = verdict;
  const count = points.filter(({ passed }) => passed).length;
  const score = `${count} of ${points.length} passed.`;
  if (isOfSolution) return `The solution: ${score} Now for your own code.`;
  return `${count === points.length ? "Done!" : "Not yet."} ${score}`;
}
