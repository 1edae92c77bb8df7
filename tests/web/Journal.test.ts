import { expect, test } from "vitest";
import { Journal } from "../../emulator/web/learn/worker/Journal.ts";

test("play takes up what is left of a tone, such as one from startApp", () => {
  const journal = new Journal();
  const tone = { type: "tone", time: 0, thread: 0, note: 69, duration: 300, volume: 100 };
  journal.read(tone);
  expect([0, 100, 300].map((time) => journal.soundsAt(time))).toEqual([
    [tone],
    [{ ...tone, time: 100, duration: 200 }],
    [],
  ]);
});
