import type { Point } from "../../../learn/Lesson.ts";
import { Prose } from "../editor/Prose.tsx";

function Mark({ passed }: { passed: boolean }) {
  return (
    <span class={passed ? "mark right" : "mark wrong"} role="img" aria-label={passed ? "Passed" : "Failed"}>
      {passed ? "✓" : "✕"}
    </span>
  );
}

/** What a check found. The first failure is open, since it is the one to work on. */
export function Points({ points }: { points: readonly Point[] }) {
  const first = points.find(({ passed }) => !passed);
  return (
    <ul class="points" aria-label="Points checked">
      {points.map((point) => (
        <li key={point.name}>
          <details open={point === first}>
            <summary>
              <Mark passed={point.passed} />
              <span>
                <Prose text={point.name} />
              </span>
            </summary>
            <p>
              <Prose text={point.explanation} />
            </p>
          </details>
        </li>
      ))}
    </ul>
  );
}
