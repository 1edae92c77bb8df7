import { findProfile } from "../../emulator/cli/profiles.ts";
import { Trial } from "../../emulator/learn/checking/Trial.ts";
import { checkLesson } from "../../emulator/learn/checks.ts";
import { compileSource } from "../../emulator/suite/typescript/compileSource.ts";
import { linkSuite } from "../../emulator/suite/typescript/linkSuite.ts";

const suiteOf = (lesson, code) => linkSuite({ ...compileSource(code), resources: lesson.resources ?? {} });

export const check = (lesson, code) => checkLesson(lesson.id, suiteOf(lesson, code), findProfile);

export const run = (lesson, code = lesson.code.typescript.start, device = lesson.device) =>
  new Trial(suiteOf(lesson, code), findProfile(device));
