import type { Language, Lesson } from "../../../learn/Lesson.ts";
import { type Code, draftIdOf, type WorkStore } from "../../storage/WorkStore.ts";
import { findLesson } from "./findLesson.ts";

/** The lesson whose code the student carries into this one: the step before, once they have passed it. */
export function carriedFrom({ continues }: Lesson, work: WorkStore): Lesson | undefined {
  return continues && work.get(continues).passed ? findLesson(continues) : undefined;
}

export function startingCode(lesson: Lesson, work: WorkStore, language: Language): Code {
  const { start } = lesson.code[language];
  const before = carriedFrom(lesson, work);
  if (!before) return start;
  // Code that was carried into the last step may have passed it unchanged.
  const own = work.get(draftIdOf(before.id, language)).code ?? startingCode(before, work, language);
  return own === before.code[language].start ? start : own;
}
