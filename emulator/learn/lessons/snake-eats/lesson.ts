import type { Lesson } from "../../Lesson.ts";
import javaStart from "../snake-steers/solution/Main.java?raw";
import start from "../snake-steers/solution.ts?raw";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";

export const snakeEats: Lesson = {
  id: "snake-eats",
  title: "Snake 3: it eats",
  device: "motorola-e398",
  text: [
    "The screen is only a picture of the game's fields, painted afresh each time. Two things touch when your code finds them in the same cell.",
    "A snake grows by keeping its tail for one step. `freeCell` picks a random cell that the snake is not on.",
  ],
  prediction: {
    question: "You steer the snake right over the apple. What is there once it has passed?",
    choices: ["Nothing: the snake has rubbed it out", "The apple, in the same place", "An apple somewhere else"],
    answer: 1,
    explanation:
      "The snake was only painted over it. `apple` never changed, so the next `paint` that has room shows it again.",
  },
  tryThis: [
    "Run the code, and steer over the apple. Slow the phone down if that helps.",
    "Once it eats, rewind to just before a bite and play it again. The next apple lands in the same place, because even chance is replayed.",
  ],
  task: "When the head reaches the apple, grow by one cell and put a new apple on a free cell.",
  hint: "In `step`: if `<java>head.equals(apple)</java><ts>same(head, this.apple)</ts>`, set `<ts>this.</ts>apple = <ts>this.</ts>freeCell()`. Otherwise remove the tail.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
  continues: "snake-steers",
};
