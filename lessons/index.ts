import type { Lesson } from "./Lesson.ts";
import { threeStates } from "./three-states/lesson.ts";

/** The words and code of every lesson, in teaching order. The checks are in checks.ts, so that each bundles alone. */
export const LESSONS: readonly Lesson[] = [threeStates];
