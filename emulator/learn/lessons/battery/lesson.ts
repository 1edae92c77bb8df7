import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const battery: Lesson = {
  id: "battery",
  title: "Saving before the battery goes",
  device: "motorola-e398",
  text: [
    "A MIDlet's fields vanish when it ends. What must last goes into a `RecordStore`: numbered arrays of bytes, which the phone keeps. The first record is number 1.",
    "This bank opens its store and loads its coins in `startApp`. It saves them and closes the store in `pauseApp` and `destroyApp`. Writing was slow on real phones, so games saved when something worth keeping had happened, and never on every frame.",
  ],
  prediction: {
    question:
      "The bank is empty. You add three coins, the battery falls out, and you relaunch. How many coins are there?",
    choices: ["3", "2", "0"],
    answer: 2,
    explanation: "A phone with no power calls nothing. `destroyApp` never ran, so nothing was written.",
  },
  tryThis: [
    "Run the code, add some coins, press the red key, and relaunch. Find the saved byte under Records.",
    "Add more, pull the battery, and look for `destroyApp` in the timeline. Then relaunch.",
  ],
  task: "Never lose a coin, whenever the battery goes.",
  hint: "No callback warns you. Call `<ts>this.</ts>save()` at the moment that the number changes.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
