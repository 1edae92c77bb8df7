import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LESSONS } from "../../emulator/learn/index.ts";
import { DEVICES } from "../support/devices.ts";
import { examplesIn } from "../support/examples.ts";
import { run } from "../support/lessons.ts";

const PAGE = "docs/lifecycle.md";
const [stopwatch, ...untested] = examplesIn(PAGE, "java");
const callbacks = (span) =>
  span
    .all("enter")
    .map(({ callback }) => callback)
    .filter((name) => /App$/.test(name));

test("every example is run", () => expect([...untested, ...examplesIn(PAGE)]).toEqual([]));

test("the page lists the lessons in order", () => {
  const cells = readFileSync(PAGE, "utf8").match(/(?<=^\| [\d–]+ \| )`[^|]+/gm);
  expect(cells.join().match(/[a-z-]+/g)).toEqual(LESSONS.map(({ id }) => id));
});

test.each(DEVICES)("on %s, the stopwatch gets the listed callbacks and waits for a call", (device) => {
  const [phone, undisturbed] = [0, 1].map(() => run({ language: "java", device }, stopwatch));
  const pauses = device.startsWith("motorola");
  phone.advance(2500);
  expect(callbacks(phone.after("call", 3000))).toEqual(pauses ? ["pauseApp"] : []);
  expect(callbacks(phone.after("hangup", 2300))).toEqual(pauses ? ["startApp"] : []);
  undisturbed.advance(4700);
  expect(phone.screenHash).toBe(undisturbed.screenHash);
  for (const ending of ["battery", "end", "quit"]) {
    expect(callbacks(phone.after(ending))).toEqual(ending === "battery" ? [] : ["destroyApp"]);
    phone.relaunch();
    phone.advance(500);
  }
  expect(phone.whole.all("exception")).toEqual([]);
});
