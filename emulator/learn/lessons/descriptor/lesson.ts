import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const descriptor: Lesson = {
  id: "descriptor",
  title: "The descriptor",
  device: "nokia-6230i",
  text: [
    "A MIDlet comes as two files. The JAR holds its classes and pictures. The descriptor, or JAD, is a few lines of text that the phone reads first, to learn the name, the size and which class to start.",
    "You may add lines of your own, and read them with `getAppProperty`. Publishers used them to change a game without building it again. This lesson's descriptor has the line `Lives: 3`.",
  ],
  prediction: {
    question: 'The code asks for `getAppProperty("lives")`. What does it print?',
    choices: ["`Lives: 3`", "`Lives: null`", "Nothing, because it throws an exception"],
    answer: 1,
    explanation:
      "Names must match exactly, capitals included. For a name that is not there, `getAppProperty` gives `null`.",
  },
  tryThis: [
    "Run the code, and read the output.",
    "Print `MIDlet-Name` and `MIDlet-Vendor` too. Together they decide whose record stores a MIDlet opens.",
  ],
  task: "Print the number of lives that the descriptor gives. If the line is missing, or is not a number, print `Lives: 5`. The check tries other descriptors.",
  hint: 'Ask for `"Lives"`, and look for `null` first. <java>`Integer.parseInt` turns the text into a number, or throws a `NumberFormatException`, which you can catch.</java><ts>`Number.parseInt(text, 10)` turns the text into a number, or into `NaN`, which `Number.isNaN` finds.</ts>',
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
  descriptor: "Lives: 3",
};
