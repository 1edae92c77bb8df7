import { expect, test } from "vitest";
import { eventsOf, linesOf, runCase } from "./cases.ts";

test("a Fun Light keeps its colour until it has control, and changes at most five times a second", () => {
  const handset = runCase("motorola-e398", ["Effects.Lights"]);
  expect(linesOf(handset)).toEqual([
    "FunLightException",
    "queued",
    "success ignored 112233",
    "regions 1234 true",
    "success",
  ]);
  expect(eventsOf(handset, "lights")).toMatchObject([
    { time: expect.closeTo(100, -1), side: "left", color: 0x112233 },
    { time: expect.closeTo(300, -1), side: "left", color: 0x0000ff },
  ]);
});

test("a periodic vibration repeats until it is turned off", () => {
  const handset = runCase("motorola-e398", ["Effects.Periodic"], { ms: 8000 });
  expect(eventsOf(handset, "vibrate").map(({ time, duration }) => [time, duration])).toEqual([
    [expect.closeTo(0, -1), 100],
    [expect.closeTo(2100, -1), 100],
    [expect.closeTo(3000, -1), 0],
  ]);
  expect(linesOf(handset)).toEqual(["IllegalArgumentException"]);
});

test.each([
  ["nokia-3510i", ["Effects.Vibra", 50], "vibrate", 300],
  ["nokia-3510i", ["Effects.Vibra", 0], "vibrate", 0],
  ["nokia-3510i", ["Effects.EndlessFlash"], "backlight", 300_000],
  ["siemens-s65", ["Effects.SiemensVibrator"], "vibrate", 40],
  ["samsung-d500", ["Effects.SamsungVibration"], "vibrate", 2000],
])("on the %s, %j is felt", (device, call, type, duration) => {
  expect(eventsOf(runCase(device, call), type)).toMatchObject([{ duration }]);
});
