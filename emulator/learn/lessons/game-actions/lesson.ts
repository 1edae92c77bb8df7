import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const gameActions: Lesson = {
  id: "game-actions",
  title: "Key codes and game actions",
  device: "nokia-6230i",
  text: [
    "`keyPressed` is given a key code. The standard fixes the codes of the digits, `*` and `#`, and leaves the arrows to each maker. This ladybird knows the codes that a Nokia sends.",
    "`getGameAction(keyCode)` asks the phone what a key means to a game: `Canvas.UP`, `DOWN`, `LEFT`, `RIGHT`, `FIRE` and a few more. Several keys may mean the same.",
  ],
  prediction: {
    question: "You run the same code on a Motorola E398, and press left. Where does the ladybird go?",
    choices: ["Left", "Down", "Nowhere"],
    answer: 1,
    explanation:
      "The E398 sends −2 for left, which is Nokia's code for down. Its other arrows are −1, −6 and −5, so only up works as meant.",
  },
  tryThis: [
    "Run the code, press the four arrows, and read their codes in the timeline.",
    "Do the same on the Motorola E398 and V600. On the Siemens S65, try the left soft key too.",
  ],
  task: "Steer the red ladybird on any phone, with the arrows and with 2, 4, 6 and 8.",
  hint: "Begin with `<java>int action = </java><ts>const action = this.</ts>getGameAction(keyCode);` and compare that with `Canvas.UP` and the rest.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
