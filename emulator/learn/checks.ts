import type { Suite } from "../api/midp/Suite.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { inLanguage, languageOf } from "./inLanguage.ts";
import type { Check, FindProfile, Point } from "./Lesson.ts";
import { battery } from "./lessons/battery/check.ts";
import { bitmapFont } from "./lessons/bitmap-font/check.ts";
import { descriptor } from "./lessons/descriptor/check.ts";
import { gameActions } from "./lessons/game-actions/check.ts";
import { hideNotify } from "./lessons/hide-notify/check.ts";
import { noFloats } from "./lessons/no-floats/check.ts";
import { push } from "./lessons/push/check.ts";
import { refusingToDie } from "./lessons/refusing-to-die/check.ts";
import { repaint } from "./lessons/repaint/check.ts";
import { screens } from "./lessons/screens/check.ts";
import { snakeEats } from "./lessons/snake-eats/check.ts";
import { snakeEnds } from "./lessons/snake-ends/check.ts";
import { snakeMoves } from "./lessons/snake-moves/check.ts";
import { snakeSteers } from "./lessons/snake-steers/check.ts";
import { sound } from "./lessons/sound/check.ts";
import { sprites } from "./lessons/sprites/check.ts";
import { startAgain } from "./lessons/start-again/check.ts";
import { steppingAside } from "./lessons/stepping-aside/check.ts";
import { threadsRunOn } from "./lessons/threads-run-on/check.ts";
import { threeStates } from "./lessons/three-states/check.ts";

const CHECKS = new Map<string, Check>([
  ["three-states", threeStates],
  ["start-again", startAgain],
  ["threads-run-on", threadsRunOn],
  ["hide-notify", hideNotify],
  ["refusing-to-die", refusingToDie],
  ["battery", battery],
  ["stepping-aside", steppingAside],
  ["sound", sound],
  ["screens", screens],
  ["descriptor", descriptor],
  ["push", push],
  ["repaint", repaint],
  ["game-actions", gameActions],
  ["no-floats", noFloats],
  ["bitmap-font", bitmapFont],
  ["sprites", sprites],
  ["snake-moves", snakeMoves],
  ["snake-steers", snakeSteers],
  ["snake-eats", snakeEats],
  ["snake-ends", snakeEnds],
]);

/** Plays a lesson's scenario with the student's suite, which is TypeScript or a JAR, and must hold the lesson's resources. */
export function checkLesson(id: string, suite: Suite, findProfile: FindProfile): readonly Point[] {
  const check = CHECKS.get(id);
  if (!check) throw new BadInput(`there is no lesson "${id}"`);
  const language = languageOf(suite);
  return check(suite, findProfile).map((point) => ({
    ...point,
    name: inLanguage(point.name, language),
    explanation: inLanguage(point.explanation, language),
  }));
}
