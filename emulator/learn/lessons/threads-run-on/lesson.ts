import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const threadsRunOn: Lesson = {
  id: "threads-run-on",
  title: "Pausing does not stop threads",
  device: "motorola-e398",
  text: [
    "This candle burns for 15 seconds. Think of it as the time that a player has to finish a level. A `Timer` shortens it ten times a second, on a thread that the timer makes for itself.",
    "When a call comes in, the phone takes the screen away and calls `pauseApp`. That is a request to let go and be quiet. Whether that happens is up to the code inside it.",
  ],
  prediction: {
    question: "With 12 seconds left, you take a call that lasts 5 seconds. How many are left afterwards?",
    choices: ["12", "7", "15"],
    answer: 1,
    explanation:
      "Paused is only a name for the state. The phone does not touch the MIDlet's threads, so the candle burns on where nobody can see it.",
  },
  tryThis: [
    "Run the code and make a call come in. The diagram says Paused: now look at the thread's lane.",
    "Wait a few seconds, hang up, and look at the candle.",
  ],
  task: "Cancel the timer during a call, and let the candle burn on from the same height as soon as the call ends.",
  hint: "Give `Candle` a `stop` method that calls `<ts>this.</ts>timer.cancel()`, and call it from `pauseApp`. A cancelled timer cannot be used again, so set the field to `null`, and `start` will make a new one.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
