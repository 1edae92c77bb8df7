import { BadInput } from "../emulator/kernel/BadInput.ts";
import type { Suite } from "../emulator/midp/Suite.ts";
import type { Check, FindProfile, Point } from "./Lesson.ts";
import { threeStates } from "./three-states/check.ts";

const CHECKS = new Map<string, Check>([["three-states", threeStates]]);

/** Plays a lesson's scenario with the student's suite, which must hold the lesson's resources. */
export function checkLesson(id: string, suite: Suite, findProfile: FindProfile): readonly Point[] {
  const check = CHECKS.get(id);
  if (!check) throw new BadInput(`there is no lesson "${id}"`);
  return check(suite, findProfile);
}
