import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const sound: Lesson = {
  id: "sound",
  title: "Sound, and letting go of it",
  device: "motorola-e398",
  text: [
    "`Manager.createPlayer` makes a `Player` for a file or, as here, for a list of notes. `start` returns at once, and the phone plays on by itself.",
    "The speaker is shared with the ring tone and the caller's voice. `stop` only silences a player, which still holds the speaker. `close` gives it back, and a closed player cannot be used again.",
  ],
  prediction: {
    question: "The tune loops. A call comes in, and you hang up. How many players are playing now?",
    choices: ["None", "One", "Two"],
    answer: 2,
    explanation:
      "Nothing closed the first player, and `startApp` has made another. The field holds only the new one, so the code can no longer stop the old.",
  },
  tryThis: [
    "Run the code with the sound on, make a call come in, and hang up.",
    "Do it again, and count the lines under Output.",
  ],
  task: "Give the speaker back whenever the MIDlet is paused or destroyed. After a call, exactly one tune should play.",
  hint: "Write a method that calls `<ts>this.</ts>player.close()` and sets the field to `null`, unless it is `null` already. Call it from `pauseApp` and `destroyApp`.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
