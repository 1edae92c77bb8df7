import { expect, test } from "vitest";
import { launchJava } from "../support/java.ts";

function exceed(key) {
  const handset = launchJava("limits");
  handset.advance(100);
  handset.press(key);
  while (handset.stdout === "" && handset.errors.length === 0 && handset.time < 20_000) handset.advance(100);
  return handset;
}

test.each([
  ["a huge array", "1", "OutOfMemoryError"],
  ["a huge array of arrays", "2", "OutOfMemoryError"],
  ["a leak", "3", "OutOfMemoryError"],
  ["too many threads", "4", "OutOfMemoryError"],
  ["endless recursion", "5", "StackOverflowError"],
])("%s gives an error that the MIDlet can catch", (_, key, error) => {
  const handset = exceed(key);
  expect(handset.stdout).toBe(`java.lang.${error}\n`);
  expect(handset.state).toBe("active");
});

test("an uncaught exception has its Java stack, with the callers that were suspended", () => {
  expect(exceed("6").errors[0].stack.split("\n\tat ")).toEqual([
    "java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2",
    "Main.crash(Main.java:16)",
    "Main.exceed(Main.java:26)",
    "Main$2.keyPressed(Main.java:36)",
  ]);
});

test("an inherited startApp runs, and loops that never sleep leave room for the clock, the keys and the end", () => {
  const handset = launchJava("lifecycle");
  handset.play("", 300);
  handset.press("5");
  handset.press("6");
  handset.end();
  handset.advance(100);
  expect(handset.stdout).toBe("started\ntime passed\npressed\npressed another\ndestroyed\n");
});
