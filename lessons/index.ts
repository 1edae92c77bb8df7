import { battery } from "./battery/lesson.ts";
import { bitmapFont } from "./bitmap-font/lesson.ts";
import { gameActions } from "./game-actions/lesson.ts";
import { hideNotify } from "./hide-notify/lesson.ts";
import type { Lesson } from "./Lesson.ts";
import { noFloats } from "./no-floats/lesson.ts";
import { refusingToDie } from "./refusing-to-die/lesson.ts";
import { repaint } from "./repaint/lesson.ts";
import { snakeEats } from "./snake-eats/lesson.ts";
import { snakeEnds } from "./snake-ends/lesson.ts";
import { snakeMoves } from "./snake-moves/lesson.ts";
import { snakeSteers } from "./snake-steers/lesson.ts";
import { startAgain } from "./start-again/lesson.ts";
import { threadsRunOn } from "./threads-run-on/lesson.ts";
import { threeStates } from "./three-states/lesson.ts";

/** The words and code of every lesson, in teaching order. The checks are in checks.ts, so that each bundles alone. */
export const LESSONS: readonly Lesson[] = [
  threeStates,
  startAgain,
  threadsRunOn,
  hideNotify,
  refusingToDie,
  battery,
  repaint,
  gameActions,
  noFloats,
  bitmapFont,
  snakeMoves,
  snakeSteers,
  snakeEats,
  snakeEnds,
];
