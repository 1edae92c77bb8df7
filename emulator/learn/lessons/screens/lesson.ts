import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const screens: Lesson = {
  id: "screens",
  title: "Screens and Commands",
  device: "nokia-6230i",
  text: [
    "Not everything needs a Canvas. `List`, `Form`, `TextBox` and `Alert` are screens that the phone draws in its own style. `setCurrent` shows one at a time, and the phone keeps no history of them.",
    "A `Command` is a label and a type, such as `Command.BACK` or `Command.EXIT`. The phone chooses its key by the type. When it is chosen, the phone calls `commandAction` on the listener of that screen.",
  ],
  prediction: {
    question: "You open a recipe, and choose Back. What happens?",
    choices: ["The menu comes back", "Nothing", "The MIDlet ends"],
    answer: 1,
    explanation:
      "The type only tells the phone where to put a Command. What it does is up to the screen's listener, and the recipe has none.",
  },
  tryThis: [
    "Run the code, open a recipe and choose Back. Look for `commandAction` in the timeline.",
    "Try the Motorola E398 and the Sony Ericsson T610, and see where each puts Back.",
  ],
  task: "Make Back return to the menu. Give the menu an Exit command that ends the MIDlet.",
  hint: 'Call `recipe.setCommandListener(this)`. Add a `new Command("Exit", Command.EXIT, 1)` to the menu. In `commandAction`, compare `command` with each of yours, then call `setCurrent` or `notifyDestroyed`.',
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
