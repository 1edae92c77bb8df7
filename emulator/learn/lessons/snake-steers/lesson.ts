import type { Lesson } from "../../Lesson.ts";
import javaStart from "../snake-moves/solution/Main.java?raw";
import start from "../snake-moves/solution.ts?raw";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";

export const snakeSteers: Lesson = {
  id: "snake-steers",
  title: "Snake 2: it steers",
  device: "motorola-e398",
  text: [
    "Keys arrive on the phone's event thread, while the snake moves on yours. So `keyPressed` should only note the new heading and return, and leave the moving to the next `step`.",
    "`this.getGameAction(keyCode)` turns any phone's arrows into `Canvas.UP`, `Canvas.DOWN`, `Canvas.LEFT` and `Canvas.RIGHT`. On the screen y grows downwards, so up is `{ x: 0, y: -1 }`.",
  ],
  prediction: {
    question: "`pauseApp` is empty. Where is the snake after a call of three seconds?",
    choices: ["Where it was", "15 cells further on", "Back at the start"],
    answer: 0,
    explanation:
      "The thread runs on, but it steps only while `isShown()` is true. That is one more way to wait for a call, and it works on a Nokia too.",
  },
  tryThis: [
    "Run the code, make a call come in, and watch the thread's lane.",
    "Once it steers, press a key and see which lane `keyPressed` runs in.",
  ],
  task: "Steer with the arrows on any phone. Ignore a key that would turn the snake back onto its own neck.",
  hint: "Add `keyPressed(keyCode: number): void`, and choose a heading by `this.getGameAction(keyCode)`. Take it unless `same(this.ahead(heading), this.snake[1])`.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
  continues: "snake-moves",
};
