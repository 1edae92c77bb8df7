import { expect, test } from "vitest";
import { DEVICES } from "../support/devices.ts";
import { examplesIn } from "../support/examples.ts";
import { run } from "../support/lessons.ts";

const [stopwatch, editor, ...untested] = examplesIn("docs/lifecycle.md");
const launch = (code, device = "motorola-e398") => run({}, code, device);
const callbacks = (span) =>
  span
    .all("enter")
    .map(({ callback }) => callback)
    .filter((name) => /App$|Notify$/.test(name));

test("every example is run", () => expect(untested).toEqual([]));

test.each(DEVICES)("on %s, the stopwatch gets the listed callbacks and survives them", (id) => {
  const phone = launch(stopwatch, id);
  const pauses = id.startsWith("motorola");
  phone.advance(2500);
  expect(callbacks(phone.after("call", 3000))).toEqual(pauses ? ["hideNotify", "pauseApp"] : ["hideNotify"]);
  expect(callbacks(phone.after("hangup", 2000))).toEqual(pauses ? ["startApp", "showNotify"] : ["showNotify"]);
  for (const ending of ["battery", "end", "quit"]) {
    expect(callbacks(phone.after(ending))).toEqual(ending === "battery" ? [] : ["destroyApp"]);
    phone.relaunch();
    phone.advance(100);
    expect(phone.midlet.dial.seconds[0]).toBe(4);
  }
  expect(phone.whole.all("exception")).toEqual([]);
});

test("the editor refuses to quit, and can exit", () => {
  const phone = launch(editor);
  expect(phone.after("quit").all("refusal")).toHaveLength(1);
  expect(phone.state).toBe("active");
  phone.evaluate(() => phone.midlet.exit());
  expect(phone.state).toBe("destroyed");
});
