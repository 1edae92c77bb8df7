import type { Lesson } from "../../Lesson.ts";
import { base64Of } from "../base64Of.ts";
import bee from "./res/bee.png?inline";
import flower from "./res/flower.png?inline";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const sprites: Lesson = {
  id: "sprites",
  title: "GameCanvas and Sprite",
  device: "motorola-e398",
  text: [
    "MIDP 2.0 added classes for games. A `GameCanvas` lets one loop do everything: read the keys with `getKeyStates`, move, draw, and show the picture with `flushGraphics`.",
    "A `Sprite` is a picture with a position. It cuts its frames from one strip, and knows whether it `collidesWith` another.",
  ],
  prediction: {
    question:
      "The canvas is made with `super(true)`, and `keyPressed` moves the bee 2 pixels. You hold right for a second. How far does the bee go?",
    choices: ["2 pixels", "About 50 pixels", "Nowhere"],
    answer: 2,
    explanation:
      "That `true` asks the phone not to call `keyPressed` for the game keys, because the loop is going to ask for them. Even with `false`, it would come only once for each press.",
  },
  tryThis: [
    "Run the code, press the arrows, and look for `keyPressed` in the timeline.",
    "Change `super(true)` to `super(false)`, and hold an arrow.",
  ],
  task: "Fly the bee in all four directions for as long as an arrow is held. Hide the flower when the bee touches it.",
  hint: "In `step`, read `<ts>this.</ts>getKeyStates()` once. Right is held if `(keys & GameCanvas.RIGHT_PRESSED) <java>!=</java><ts>!==</ts> 0`. Then, if `<ts>this.</ts>bee.collidesWith(<ts>this.</ts>flower, true)`, call `<ts>this.</ts>flower.setVisible(false)`.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
  resources: { "bee.png": base64Of(bee), "flower.png": base64Of(flower) },
};
