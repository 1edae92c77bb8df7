import { findProfile } from "../../emulator/cli/profiles.ts";
import { compileSource } from "../../emulator/handset/compileSource.ts";
import { linkSuite } from "../../emulator/handset/linkSuite.ts";
import { Trial } from "../../lessons/checking/Trial.ts";
import { checkLesson } from "../../lessons/checks.ts";

const suiteOf = (lesson, code) => linkSuite({ ...compileSource(code), resources: lesson.resources ?? {} });

export const check = (lesson, code) => checkLesson(lesson.id, suiteOf(lesson, code), findProfile);

export const run = (lesson, code = lesson.start, device = lesson.device) =>
  new Trial(suiteOf(lesson, code), findProfile(device));
