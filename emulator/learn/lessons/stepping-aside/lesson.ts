import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const steppingAside: Lesson = {
  id: "stepping-aside",
  title: "Stepping aside, and coming back",
  device: "motorola-e398",
  text: [
    "A MIDlet with nothing to show can pause itself. `notifyPaused` tells the phone that it has gone quiet, and the phone takes the screen back.",
    "It cannot make itself Active again. It can only ask, with `resumeRequest`, and the phone answers by calling `startApp`. A Paused MIDlet may keep a timer for that purpose.",
    "This egg timer steps aside when you choose Boil. The egg takes five seconds.",
  ],
  prediction: {
    question:
      "Boil calls `notifyPaused`, and `pauseApp` is what ends the counting thread. What happens to that thread?",
    choices: ["It ends, because the phone calls `pauseApp`", "The phone freezes it", "It runs on"],
    answer: 2,
    explanation:
      "`notifyPaused` says that the MIDlet has already gone quiet, so the phone does not call `pauseApp`. The MIDlet has to let go by itself first.",
  },
  tryThis: [
    "Run the code and choose Boil. Look for `pauseApp` in the timeline, then at the thread's lane.",
    "Wait five seconds. The output says that the egg is ready, but the MIDlet is still Paused.",
  ],
  task: "Go quiet before stepping aside, and come back when the egg is ready.",
  hint: "Call `<ts>this.</ts>pauseApp()` yourself, just before `notifyPaused`. In `ring`, call `<ts>this.</ts>resumeRequest()`: calling your own `startApp` would tell the phone nothing.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
