import type { Lesson } from "../../../../lessons/Lesson.ts";
import type { WorkStore } from "../../storage/WorkStore.ts";
import { findLesson } from "./findLesson.ts";

/** The lesson whose code the student carries into this one: the step before, once they have passed it. */
export function carriedFrom({ continues }: Lesson, work: WorkStore): Lesson | undefined {
  return continues && work.get(continues).passed ? findLesson(continues) : undefined;
}

export function startingCode(lesson: Lesson, work: WorkStore): string {
  const before = carriedFrom(lesson, work);
  return (before && work.get(before.id).code) ?? lesson.start;
}
