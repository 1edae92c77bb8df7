import { expect, test } from "vitest";
import { launchJava } from "../support/java.ts";

function stacksAfter(keys) {
  const handset = launchJava("steering");
  handset.advance(2000);
  for (const key of keys) handset.press(key);
  return handset.trace.events.filter(({ type }) => type === "exception").map(({ stack }) => stack);
}

test("an exception with another message than those that were caught has its stack", () => {
  expect(stacksAfter("1")).toEqual([expect.stringContaining("at Main.lookUp(Main.java:9)")]);
});

test("a null has its stack, however many were caught", () => {
  expect(stacksAfter("9")).toEqual([expect.stringContaining("at Main.follow(Main.java:11)")]);
});

test("one that is just like those has its stack once it has escaped", () => {
  expect(stacksAfter("00").at(-1)).toContain("at Main.lookUp(Main.java:9)");
});
