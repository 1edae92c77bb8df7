import { expect, test } from "vitest";
import { directionsAt } from "../../emulator/web/touch/directions.ts";

/** Degrees are clockwise from the top. */
function heldAt(degrees, radii = 0.7) {
  const angle = (degrees * Math.PI) / 180;
  const { vertical, horizontal } = directionsAt(radii * Math.sin(angle), -radii * Math.cos(angle));
  return [vertical, horizontal].filter(Boolean).join("+");
}

test("a turn of the thumb meets eight directions, of which the straight ones are wider", () => {
  const spans = new Map();
  for (let degrees = 0.5; degrees < 360; degrees++) spans.set(heldAt(degrees), (spans.get(heldAt(degrees)) ?? 0) + 1);
  expect([...spans]).toEqual([
    ["up", 56],
    ["up+right", 34],
    ["right", 56],
    ["down+right", 34],
    ["down", 56],
    ["down+left", 34],
    ["left", 56],
    ["up+left", 34],
  ]);
});

test("the centre does not steer, and beyond it the distance does not matter", () => {
  expect(directionsAt(0, 0)).toEqual({});
  for (let degrees = 0; degrees < 360; degrees += 15) {
    expect(heldAt(degrees, 0.25)).toBe("");
    expect([heldAt(degrees, 0.3), heldAt(degrees, 9)]).toEqual([heldAt(degrees), heldAt(degrees)]);
  }
});
