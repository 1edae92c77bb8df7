import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const snakeMoves: Lesson = {
  id: "snake-moves",
  title: "Snake 1: it moves",
  device: "motorola-e398",
  text: [
    "Now for a game of your own, in four steps. The frame uses what you have learnt: a thread that ends at each pause, and whole numbers only.",
    "The snake is a list of cells, head first. To move it you need not touch every cell: it gains a new head and loses its tail.",
  ],
  prediction: {
    question: "`step` is empty, so nothing moves. How often does the phone call `paint`?",
    choices: ["Once", "Five times a second", "As often as it can"],
    answer: 1,
    explanation:
      "The loop asks for a repaint every 200 ms, and the phone obliges. It cannot know that the picture will be the same.",
  },
  tryThis: [
    "Run the code, and find the loop's rhythm in the timeline: sleep, `repaint`, `paint`.",
    "Once the snake moves, press Freeze, then Next frame a few times.",
  ],
  task: "Fill in `step`, so that the snake crawls one cell along its `heading`, stays three cells long, and comes back in at the opposite edge.",
  hint: "<java>`ahead(heading)` is the new head. `snake.insertElementAt(cell, 0)` adds to the front of a `Vector`, and `removeElementAt` takes a cell out.</java><ts>`this.ahead(this.heading)` is the new head. `unshift` adds to the front of an array, and `pop` removes from its end.</ts>",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
