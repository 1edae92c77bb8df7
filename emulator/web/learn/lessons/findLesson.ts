import { LESSONS } from "../../../learn/index.ts";
import type { Lesson } from "../../../learn/Lesson.ts";

export const findLesson = (id: string | undefined): Lesson | undefined => LESSONS.find((lesson) => lesson.id === id);
