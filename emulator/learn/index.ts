import type { Lesson } from "./Lesson.ts";
import { battery } from "./lessons/battery/lesson.ts";
import { bitmapFont } from "./lessons/bitmap-font/lesson.ts";
import { descriptor } from "./lessons/descriptor/lesson.ts";
import { gameActions } from "./lessons/game-actions/lesson.ts";
import { hideNotify } from "./lessons/hide-notify/lesson.ts";
import { noFloats } from "./lessons/no-floats/lesson.ts";
import { push } from "./lessons/push/lesson.ts";
import { refusingToDie } from "./lessons/refusing-to-die/lesson.ts";
import { repaint } from "./lessons/repaint/lesson.ts";
import { screens } from "./lessons/screens/lesson.ts";
import { snakeEats } from "./lessons/snake-eats/lesson.ts";
import { snakeEnds } from "./lessons/snake-ends/lesson.ts";
import { snakeMoves } from "./lessons/snake-moves/lesson.ts";
import { snakeSteers } from "./lessons/snake-steers/lesson.ts";
import { sound } from "./lessons/sound/lesson.ts";
import { sprites } from "./lessons/sprites/lesson.ts";
import { startAgain } from "./lessons/start-again/lesson.ts";
import { steppingAside } from "./lessons/stepping-aside/lesson.ts";
import { threadsRunOn } from "./lessons/threads-run-on/lesson.ts";
import { threeStates } from "./lessons/three-states/lesson.ts";

/** The words and code of every lesson, in teaching order. The checks are in checks.ts, so that each bundles alone. */
export const LESSONS: readonly Lesson[] = [
  threeStates,
  startAgain,
  threadsRunOn,
  hideNotify,
  refusingToDie,
  battery,
  steppingAside,
  sound,
  screens,
  descriptor,
  push,
  repaint,
  gameActions,
  noFloats,
  bitmapFont,
  sprites,
  snakeMoves,
  snakeSteers,
  snakeEats,
  snakeEnds,
];
