import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const noFloats: Lesson = {
  id: "no-floats",
  title: "Life without floats",
  device: "motorola-e398",
  text: [
    "The E398's Java is CLDC 1.0, which has no `float`, no `double` and no `Math.sin`. Games still drew circles, with a table of sines worked out beforehand.",
    "The table holds whole numbers, 1024 times too large: 512 stands for a half. Multiply by one, then divide by 1024 with `>> 10`, and no fraction ever appears. This is called fixed point.",
  ],
  prediction: {
    question: "At 10°, this code asks `fillArc` to draw the moon at x = 141.09. What does Candybar's E398 do?",
    choices: ["It blends the moon across two pixels", "It cuts off the fraction, and reports it", "It draws no moon"],
    answer: 1,
    explanation:
      "Coordinates are ints, so Candybar cuts the fraction off and reports that this phone has no floating point. A real E398 would not have run the class at all.",
  },
  tryThis: [
    "Run the code, and find the report about floating point under Output.",
    "Switch to the Nokia 6230i. It has CLDC 1.1, which brought floats back.",
  ],
  task: "Keep the yellow moon on its circle of radius 60, with whole numbers only: no `Math.sin`, no `Math.cos` and no fractions.",
  hint: "`dy` is `(60 * sine(this.angle)) >> 10`. Multiply first, or nothing is left to multiply. A cosine is the sine of 90° more.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
