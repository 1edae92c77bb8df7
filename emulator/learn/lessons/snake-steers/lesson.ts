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
    "`<ts>this.</ts>getGameAction(keyCode)` turns any phone's arrows into `Canvas.UP`, `Canvas.DOWN`, `Canvas.LEFT` and `Canvas.RIGHT`. On the screen y grows downwards, so up is `<java>new Cell(0, -1)</java><ts>{ x: 0, y: -1 }</ts>`.",
  ],
  prediction: {
    question:
      "You run this on a Nokia, which never calls `pauseApp`. Where is the snake after a call of three seconds?",
    choices: ["Where it was", "15 cells further on", "Back at the start"],
    answer: 0,
    explanation:
      "On a Nokia the thread runs on, but it steps only while `isShown()` is true. That is one more way to wait for a call.",
  },
  tryThis: [
    "Run the code, make a call come in, and watch the thread's lane. Then do the same on the Nokia 6230i.",
    "Once it steers, press a key and see which lane `keyPressed` runs in.",
  ],
  task: "Steer with the arrows on any phone. Ignore a key that would turn the snake back onto its own neck.",
  hint: "Add `<java>protected void keyPressed(int keyCode)</java><ts>keyPressed(keyCode: number)</ts>`, and choose a `way` by `<ts>this.</ts>getGameAction(keyCode)`. Make it the heading unless `<java>ahead(way).equals(snake.elementAt(1))</java><ts>same(this.ahead(way), this.snake[1])</ts>`.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
  continues: "snake-moves",
};
