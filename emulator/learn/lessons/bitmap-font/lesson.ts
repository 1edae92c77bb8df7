import type { Lesson } from "../../Lesson.ts";
import { base64Of } from "../base64Of.ts";
import digits from "./res/digits.png?inline";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const bitmapFont: Lesson = {
  id: "bitmap-font",
  title: "A bitmap font by clipping",
  device: "sony-ericsson-t610",
  text: [
    "Every phone had different fonts, so games brought their own. One PNG holds all ten digits side by side, which takes less of the JAR than ten files would.",
    "MIDP 1.0 can only draw a whole image. The trick is `setClip(x, y, width, height)`, a window outside which nothing is drawn. Slide the strip behind the window until the right digit shows.",
  ],
  prediction: {
    question:
      "The score is 2006. For each digit, the code slides the strip so that this digit lands in its place. What do you see?",
    choices: ["2006", "A row of digits that runs 0, 1, 2, 3 and on", "Nothing"],
    answer: 1,
    explanation:
      "The sliding is right, but there is no window yet. Each `drawImage` draws the whole strip, and the last one covers the others.",
  },
  tryThis: [
    "Run the code, and press a key a few times to see the strip slide.",
    "Find each `keyPressed`, its `repaint` and its `paint` in the timeline.",
  ],
  task: "Show just the score, in the strip's digits, and keep the green caption. The T610 has MIDP 1.0, so there is no `drawRegion`.",
  hint: "Call `g.setClip(x, y, WIDTH, HEIGHT)` before `drawImage`. The clip stays until you change it, so open it to the whole screen afterwards.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
  resources: { "digits.png": base64Of(digits) },
};
