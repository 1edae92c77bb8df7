import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const startAgain: Lesson = {
  id: "start-again",
  title: "startApp runs again",
  device: "motorola-e398",
  text: [
    "A game needs a loop, and the loop needs a thread of its own. This one moves a ball, asks for a repaint, and sleeps for 50 ms.<ts> Where Java blocks, TypeScript writes `yield*`, inside a method marked with `*`.</ts>",
    "`startApp` is the place to start that thread. But its name misleads: it means “become Active”, and a MIDlet may do that many times. Whatever `startApp` starts, `pauseApp` must end.",
    "No method stops a thread from outside. It ends when its `run` returns.",
  ],
  prediction: {
    question: "A call comes in, and you hang up. What does the ball do now?",
    choices: [
      "It carries on as before",
      "It starts again from the corner",
      "It moves twice as fast",
      "It stands still",
    ],
    answer: 2,
    explanation:
      "Hanging up calls `startApp` again, which starts a second thread. Both now move the same ball, and every further call adds another.",
  },
  tryThis: [
    "Run the code, make a call come in, and hang up.",
    "Do it once more, and count the thread lanes in the timeline.",
  ],
  task: "End the loop in `pauseApp` and `destroyApp`. The ball must keep its speed, with no extra threads, however many calls come in.",
  hint: "Loop only `while (<java>thread ==</java><ts>this.thread ===</ts> Thread.currentThread())`. Give `Court` a `stop` method that sets `thread` to `null`, and call it from `pauseApp` and `destroyApp`.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
