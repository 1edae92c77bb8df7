import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const repaint: Lesson = {
  id: "repaint",
  title: "repaint and serviceRepaints",
  device: "motorola-e398",
  text: [
    "You never call `paint` yourself. `repaint` leaves a note that the screen is out of date, and returns at once. The phone paints when it gets a turn.",
    "`serviceRepaints` blocks until that note has been dealt with. This rocket should climb in 30 steps, and asks for a repaint after each.",
  ],
  prediction: {
    question: "The climb calls `repaint` 30 times. How many times does the phone call `paint` for it?",
    choices: ["30", "About 15", "1", "0"],
    answer: 2,
    explanation:
      "Requests that pile up merge into one. The loop never waits, so by the time that the phone paints, the rocket is already at the top.",
  },
  tryThis: [
    "Run the code, press Freeze once the rocket has jumped, and find the one `paint` for 30 requests in the timeline.",
    "After your change, watch at 0.1× speed. Then try the slower Sony Ericsson T610.",
  ],
  task: "Show all 30 steps, as fast as the phone can: within 0.7 seconds on the E398, and with none missing on the slower T610.",
  hint: "A `sleep` is a guess at how fast the phone is. Put `<ts>yield* this.</ts>serviceRepaints();` after the `repaint` in the climb.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
