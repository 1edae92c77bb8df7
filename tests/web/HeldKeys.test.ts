import { expect, test } from "vitest";
import { HeldKeys } from "../../emulator/web/input/HeldKeys.ts";

function watch() {
  const changes: string[] = [];
  return { changes, keys: new HeldKeys((key, isDown) => changes.push(`${key} ${isDown ? "down" : "up"}`)) };
}

test("a key held from two places goes down once, and rises with the last", () => {
  const { keys, changes } = watch();
  keys.hold("Enter", "fire");
  keys.hold("pointer 1", "fire");
  keys.release("Enter");
  expect(changes).toEqual(["fire down"]);
  keys.release("pointer 1");
  keys.release("pointer 1");
  expect(changes).toEqual(["fire down", "fire up"]);
});

test("a source that moves lets go of its last key", () => {
  const { keys, changes } = watch();
  for (const key of ["4", "4", "5"] as const) keys.hold("pointer 1", key);
  keys.releaseAll();
  expect(changes).toEqual(["4 down", "4 up", "5 down", "5 up"]);
});
