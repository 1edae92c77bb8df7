import type { Profile } from "../../../handset/profile/Profile.ts";
import { checkLesson } from "../../../learn/checks.ts";
import type { Point } from "../../../learn/Lesson.ts";
import type { Program } from "../protocol.ts";
import type { Workshop } from "./answers.ts";

interface Submission {
  lesson: string;
  program: Program;
  profiles: readonly Profile[];
}

/** Runs in a Worker, as all of a student's code does. */
export function answerCheck(
  { lesson, program, profiles }: Submission,
  { link, stillAlive }: Workshop,
): readonly Point[] {
  return checkLesson(lesson, link(program), (id) => {
    stillAlive();
    const profile = profiles.find((each) => each.id === id);
    if (!profile) throw new Error(`The check needs the handset "${id}", which is missing.`);
    return profile;
  });
}
