import { expect, test } from "vitest";
import { launchJava } from "../support/java.ts";

function placesAfter(key) {
  const handset = launchJava("steering");
  handset.advance(2000);
  handset.press(key);
  const { stack } = handset.trace.events.find(({ type }) => type === "exception");
  return stack.split("\n\tat ").slice(1);
}

test("an exception of the library's has its stack, however many were caught", () => {
  expect(placesAfter("1")).toEqual(["Main.lookUp(Main.java:11)", "Main$1.keyPressed(Main.java:26)"]);
});

test("so has one of the game's own", () => {
  expect(placesAfter("2")).toEqual([
    "Main.enter(Main.java:13)",
    "Main.move(Main.java:15)",
    "Main$1.keyPressed(Main.java:27)",
  ]);
});
