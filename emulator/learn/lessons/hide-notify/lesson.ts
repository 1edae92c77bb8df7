import type { Lesson } from "../../Lesson.ts";
import javaStart from "../threads-run-on/solution/Main.java?raw";
import start from "../threads-run-on/solution.ts?raw";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";

export const hideNotify: Lesson = {
  id: "hide-notify",
  title: "Nokia never calls pauseApp",
  device: "nokia-6230i",
  text: [
    "This is the mended candle from the last lesson, on a Nokia. The specification lets a phone pause a MIDlet during a call, but does not oblige it to.",
    "A Canvas has two callbacks of its own. It gets `hideNotify` when something covers it, and `showNotify` when it is about to be seen again.",
  ],
  prediction: {
    question: "The candle waits for a call on the Motorola. Which of these does the Nokia call when it rings?",
    choices: ["`pauseApp`, then `hideNotify`", "Only `pauseApp`", "Only `hideNotify`", "Neither"],
    answer: 2,
    explanation:
      "The Nokia only covers the Canvas. The MIDlet stays Active, so neither `pauseApp` nor a second `startApp` comes, and the candle burns on.",
  },
  tryThis: [
    "Run the code and make a call come in. Which state is lit?",
    "Switch to the Motorola E398, do the same, and compare the timelines.",
  ],
  task: "Make the candle wait during a call on both the Nokia 6230i and the Motorola E398.",
  hint: "Add <java>`protected void hideNotify()` and `protected void showNotify()`</java><ts>`hideNotify()` and `showNotify()`</ts> to `Candle`, and call `stop` and `start` from them. Leave `pauseApp` as it is, for the phones that call it.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
