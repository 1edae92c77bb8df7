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
    question:
      "At 30°, `sine` gives 512, which stands for a half. The code says `60 * (512 >> 10)`. How far below the middle is the moon?",
    choices: ["30 pixels", "0 pixels", "60 pixels"],
    answer: 1,
    explanation:
      "`512 >> 10` should be a half, but whole numbers have no halves, so it is 0. The fraction is gone before the multiplication can use it. That is why the moon only jumps between three places.",
  },
  tryThis: [
    "Run the code, and watch the moon jump.",
    "<java>Add `double half = 0.5;` to `paint`, and read what the compiler says.</java><ts>Set `dx` to 60.5, run it, and find the report about floating point under Output.</ts> Then take that out again.",
  ],
  task: "Send the yellow moon round a circle of radius 60, with whole numbers only: no `Math.sin`, no `Math.cos` and no fractions.",
  hint: "`dy` is `(60 * sine(<ts>this.</ts>angle)) >> 10`. Multiply first, or nothing is left to multiply. `dx` needs the cosine, which is the sine of 90° more.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
