import { BadInput } from "../emulator/kernel/BadInput.ts";
import type { Suite } from "../emulator/midp/Suite.ts";
import { battery } from "./battery/check.ts";
import { bitmapFont } from "./bitmap-font/check.ts";
import { gameActions } from "./game-actions/check.ts";
import { hideNotify } from "./hide-notify/check.ts";
import type { Check, FindProfile, Point } from "./Lesson.ts";
import { noFloats } from "./no-floats/check.ts";
import { refusingToDie } from "./refusing-to-die/check.ts";
import { repaint } from "./repaint/check.ts";
import { snakeEats } from "./snake-eats/check.ts";
import { snakeEnds } from "./snake-ends/check.ts";
import { snakeMoves } from "./snake-moves/check.ts";
import { snakeSteers } from "./snake-steers/check.ts";
import { startAgain } from "./start-again/check.ts";
import { threadsRunOn } from "./threads-run-on/check.ts";
import { threeStates } from "./three-states/check.ts";

const CHECKS = new Map<string, Check>([
  ["three-states", threeStates],
  ["start-again", startAgain],
  ["threads-run-on", threadsRunOn],
  ["hide-notify", hideNotify],
  ["refusing-to-die", refusingToDie],
  ["battery", battery],
  ["repaint", repaint],
  ["game-actions", gameActions],
  ["no-floats", noFloats],
  ["bitmap-font", bitmapFont],
  ["snake-moves", snakeMoves],
  ["snake-steers", snakeSteers],
  ["snake-eats", snakeEats],
  ["snake-ends", snakeEnds],
]);

/** Plays a lesson's scenario with the student's suite, which must hold the lesson's resources. */
export function checkLesson(id: string, suite: Suite, findProfile: FindProfile): readonly Point[] {
  const check = CHECKS.get(id);
  if (!check) throw new BadInput(`there is no lesson "${id}"`);
  return check(suite, findProfile);
}
