import { findProfile } from "../../emulator/cli/profiles.ts";
import { buildSuite } from "../../emulator/learn/buildSuite.ts";
import { Trial } from "../../emulator/learn/checking/Trial.ts";
import { checkLesson } from "../../emulator/learn/checks.ts";
import { LESSONS } from "../../emulator/learn/index.ts";

/** A lesson as a student of one language has it, with its `start` and `solution` at hand. */
export const takenIn = (language, lesson) => ({ ...lesson, ...lesson.code[language], language });

export const EDITIONS = ["java", "typescript"].flatMap((language) => LESSONS.map((each) => takenIn(language, each)));

const suiteOf = (lesson, code) => buildSuite(lesson, lesson.language ?? "typescript", code, findProfile);

export const check = (lesson, code) => checkLesson(lesson.id, suiteOf(lesson, code), findProfile);

export const run = (lesson, code = lesson.start, device = lesson.device) =>
  new Trial(suiteOf(lesson, code), findProfile(device));
