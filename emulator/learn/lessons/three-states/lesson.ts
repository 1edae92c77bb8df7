import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const threeStates: Lesson = {
  id: "three-states",
  title: "The three states",
  device: "motorola-e398",
  text: [
    "A MIDlet has no `main` method. It is a guest on a phone that has a more important job, and the phone decides when it runs.",
    "It is always Paused, Active or Destroyed. The phone constructs it, then announces each change of state by calling `startApp`, `pauseApp` or `destroyApp`. There is no way back from Destroyed.",
    "A Paused MIDlet should be quiet, and hold nothing that the phone may need. So the constructor does little. `startApp` takes what the MIDlet needs, such as threads and sound, and `pauseApp` gives it back.",
  ],
  prediction: {
    question: "The constructor has just returned. Which state is the MIDlet in?",
    choices: ["Active", "Paused", "None yet"],
    answer: 1,
    explanation:
      "Every MIDlet is born Paused, and becomes Active only when the phone calls `startApp`. So the first start and the return from a phone call are the same arrow in the diagram.",
  },
  tryThis: [
    "Run the code, and find the constructor and `startApp` in the timeline.",
    "Make a call come in, then hang up. Watch which arrows light up.",
    "Press the red key. The diary, under Output, has missed two things that happened to it.",
  ],
  task: "Complete the diary: print `paused` whenever the MIDlet is paused, and `destroyed` when it is destroyed.",
  hint: 'Two methods are empty. `<ts>this.</ts>note("paused");` belongs in one of them.',
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
