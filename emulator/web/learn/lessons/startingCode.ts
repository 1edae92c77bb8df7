import type { Lesson } from "../../../learn/Lesson.ts";
import type { WorkStore } from "../../storage/WorkStore.ts";
import { findLesson } from "./findLesson.ts";

/** The lesson whose code the student carries into this one: the step before, once they have passed it. */
export function carriedFrom({ continues }: Lesson, work: WorkStore): Lesson | undefined {
  return continues && work.get(continues).passed ? findLesson(continues) : undefined;
}

export function startingCode(lesson: Lesson, work: WorkStore): string {
  const before = carriedFrom(lesson, work);
  if (!before) return lesson.code.typescript.start;
  // Code that was carried into the last step may have passed it unchanged.
  const own = work.get(before.id).code ?? startingCode(before, work);
  return own === before.code.typescript.start ? lesson.code.typescript.start : own;
}
