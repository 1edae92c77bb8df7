import { expect, test } from "vitest";
import { eventsOf, linesOf, runCase } from "./cases.ts";

const onNokia = (name, ...numbers) => runCase("nokia-3510i", [`Sounds.${name}`, ...numbers]);

/** The notes and the length of the first tune that was played. */
function tuneOf(handset) {
  const { bytes, durationMs } = eventsOf(handset, "sound-start")[0].clip;
  return [[...bytes].filter((_, at) => bytes[at - 1] === 0x90 && bytes[at + 1] === 127), Math.round(durationMs)];
}

test.each([
  [1, 1, ["0 at 0", "1 at 100"]],
  [2, 2, ["0 at 0", "1 at 200"]],
  [0, 10, ["0 at 0"]],
])("a Nokia Sound played with %i makes %i passes, and says when it has stopped", (loop, passes, events) => {
  const handset = onNokia("Passes", loop);
  expect([eventsOf(handset, "sound-start").length, linesOf(handset)]).toEqual([passes, ["played", ...events]]);
  expect(tuneOf(handset)).toEqual([[69], 100]);
});

test("a Sound stops the last of its format, and release leaves it uninitialised", () => {
  expect(linesOf(onNokia("Release"))).toEqual([
    ...["state 0", "state 1", "state 3"],
    ...Array(4).fill("IllegalArgumentException"),
    "events 0 1 3",
  ]);
});

test("a ringtone's scales, tempo, dots and repeated patterns are followed", () => {
  expect(tuneOf(onNokia("Ringtone"))).toEqual([[69, 72, 69, 72], 2100]);
});

test("a damaged ringtone plays or is refused", () => {
  const outcomes = linesOf(runCase("nokia-6300", ["Sounds.DamagedRingtones"], { ms: 5000 }));
  expect([outcomes.length, new Set(outcomes)]).toEqual([300, new Set(["accepted", "IllegalArgumentException"])]);
});

test("a Siemens melody repeats from its mark and goes on", () => {
  const handset = runCase("siemens-s65", ["Sounds.SiemensMelody"]);
  expect(tuneOf(handset)).toEqual([[60, 69, 69, 69, 72], 2500]);
  expect(eventsOf(handset, "sound-stop")).toHaveLength(1);
});

test("a Samsung clip plays, pauses and resumes, and an empty MMF one is silent with the reason", () => {
  const handset = runCase("samsung-d500", ["Sounds.SamsungClip"]);
  expect(eventsOf(handset, "sound-start").map(({ volume }) => volume)).toEqual([60, 60]);
  expect(eventsOf(handset, "warning")[0].message).toMatch(/silent: the SMAF file has no sound tracks/);
  expect(linesOf(handset)).toEqual(["IllegalArgumentException"]);
});
