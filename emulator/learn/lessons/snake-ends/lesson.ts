import type { Lesson } from "../../Lesson.ts";
import javaStart from "../snake-eats/solution/Main.java?raw";
import start from "../snake-eats/solution.ts?raw";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";

export const snakeEnds: Lesson = {
  id: "snake-ends",
  title: "Snake 4: game over",
  device: "motorola-e398",
  text: [
    "A game has states of its own, such as playing and over. The phone knows nothing of them: the MIDlet is Active throughout.",
    "The loop belongs to `startApp` and `pauseApp`. It is simplest to leave it running, and have `step` do nothing while the game is over.",
    "After this step the game is yours. Show a score, keep the best one in a record store, or speed up with each apple. Then download it.",
  ],
  prediction: {
    question: "The snake has grown to six cells, and you steer it into its own body. What happens?",
    choices: ["It stops", "The phone throws an exception", "It crawls through itself"],
    answer: 2,
    explanation: "Nothing compares the head with the body yet, so the list simply holds the same cell twice.",
  },
  tryThis: [
    "Run the code, eat three apples, then turn the same way three times quickly.",
    "Once it can die, rewind to just before the bite and save it.",
  ],
  task: "Stop the snake when it bites itself. Then let the fire key start a new game, with a snake of three cells.",
  hint: "Set an `isOver` field when `<java>snake.contains(head)</java><ts>this.snake.some((part) => same(part, head))</ts>`, and leave `step` early while it is set. On `Canvas.FIRE`, reset it, the heading and the snake: `newSnake()` makes one.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
  continues: "snake-eats",
};
