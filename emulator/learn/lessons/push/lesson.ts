import type { Lesson } from "../../Lesson.ts";
import javaSolution from "./solution/Main.java?raw";
import solution from "./solution.ts?raw";
import javaStart from "./start/Main.java?raw";
import start from "./start.ts?raw";

export const push: Lesson = {
  id: "push",
  title: "Started by the phone",
  device: "motorola-e398",
  text: [
    "Destroyed is the end of one MIDlet object, but the phone can construct another with nobody at the keys. That is called push, and a MIDlet asks for it through `PushRegistry`: at a time, or when a message comes.",
    "This tea timer's descriptor has the line `MIDlet-Push-1: sms://:5000, Main, *`. So a message to port 5000, from anyone, starts `Main`. The new MIDlet remembers nothing but its record stores.",
  ],
  prediction: {
    question: "Brew sets a `Timer` for five seconds, and calls `notifyDestroyed`. What happens five seconds later?",
    choices: ["The phone starts the MIDlet again", "The task runs, with no screen", "Nothing"],
    answer: 2,
    explanation:
      "A `Timer` is one of the MIDlet's threads, and they all end when it is destroyed. Only the phone is still there to keep the time.",
  },
  tryThis: [
    "Run the code, press Red key, and then Send message. Watch the diagram go from Destroyed back to the constructor.",
    "Choose Brew with the soft key under it, and wait.",
  ],
  task: "Make the phone start the MIDlet five seconds after Brew, so that it can say that the tea is ready.",
  hint: 'Replace the `Timer` with `PushRegistry.registerAlarm("Main", time)`. That time is a date and not a delay, so add `BREW_MS` to `System.currentTimeMillis()`.',
  code: { java: { start: javaStart, solution: javaSolution }, typescript: { start, solution } },
  descriptor: "MIDlet-Push-1: sms://:5000, Main, *",
};
