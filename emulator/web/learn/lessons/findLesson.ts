import { LESSONS } from "../../../../lessons/index.ts";
import type { Lesson } from "../../../../lessons/Lesson.ts";

export const findLesson = (id: string | undefined): Lesson | undefined => LESSONS.find((lesson) => lesson.id === id);
