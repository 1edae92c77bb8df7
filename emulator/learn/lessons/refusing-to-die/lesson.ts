import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const refusingToDie: Lesson = {
  id: "refusing-to-die",
  title: "Refusing to die, and asking to",
  device: "motorola-e398",
  text: [
    "The phone ends a MIDlet with `destroyApp(unconditional)`. With `true` it is an order. With `false` it is a question, and the MIDlet can say no by throwing a `MIDletStateChangeException`.",
    "Methods that end in `App` are the phone talking to the MIDlet. Those that begin with `notify`, such as `notifyDestroyed`, are the MIDlet talking to the phone. This one takes ten seconds to send a postcard.",
  ],
  prediction: {
    question: "The Exit command calls `<ts>this.</ts>destroyApp(true)`. What happens when you choose it?",
    choices: [
      "The MIDlet says goodbye and ends",
      "The MIDlet says goodbye and stays Active",
      "The phone throws an exception",
    ],
    answer: 1,
    explanation:
      "Calling your own `destroyApp` is an ordinary method call, and the phone never hears of it. Only `notifyDestroyed` tells the phone, which then does not call `destroyApp` for you. So an Exit command usually calls both.",
  },
  tryThis: [
    "Run the code and choose Exit with the soft key under it. Read the output, then look at the diagram.",
    "While the postcard is on its way, press Ask to quit, which calls `destroyApp(false)`. The postcard is lost.",
  ],
  task: "Refuse a polite `destroyApp(false)` while the postcard is being sent, and only then. Make Exit really end the MIDlet.",
  hint: "<ts>Import `MIDletStateChangeException`. </ts>At the top of `destroyApp`, throw a new `MIDletStateChangeException` if `!unconditional && <ts>this.</ts>isSending`. In `commandAction`, call `<ts>this.</ts>notifyDestroyed()` after `destroyApp`.",
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
};
