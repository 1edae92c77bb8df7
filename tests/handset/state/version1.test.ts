// Candybar 0.1.0 wrote these states and what is expected of them, so neither can be made again. Between them they hold
// every class that it could save. PROGRAM.MOMENT.state belongs to PROGRAM.jar, whose source is tests/java/state-PROGRAM.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { candybar, folderWith } from "../../support/cli.ts";

const FOLDER = "tests/fixtures/formats/states-v1";
const EFFECT = /^(sound-.*|tone|vibrate|backlight|lights)$/;

async function resume(state, ...options) {
  const jar = `${FOLDER}/${state.split(".")[0]}.jar`;
  const result = await candybar("run", jar, "--load-state", `${FOLDER}/${state}`, "--json", ...options);
  expect(result.status, result.stderr + result.stdout).toBe(0);
  return JSON.parse(result.stdout);
}

/** Sound, light and vibration, which neither the screen nor the output shows. */
function effectsIn(traceFile) {
  const lines = readFileSync(traceFile, "utf8").split("\n").filter(Boolean);
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ type }) => EFFECT.test(type))
    .map(({ time, type, channel, positionMs, volume, note, duration, side, color }) =>
      [time, type, channel, positionMs, volume, note, duration, side, color]
        .filter((part) => part !== undefined)
        .map((part) => (typeof part === "number" ? Math.round(part) : part))
        .join(" "),
    );
}

const expectations = Object.entries(JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8")));

test.each(expectations)("%s opens and plays on as it did in version 1", async (file, expected) => {
  expect((await resume(file, "--ms", "0")).screenHash).toBe(expected.loadedHash);

  const trace = folderWith()("trace.jsonl");
  const options = ["--keys", expected.keys, "--ms", `${expected.ms}`, "--trace", trace];
  const { state, screenHash, frames, stdout } = await resume(file, ...options);
  expect({ state, screenHash, frames, stdout: stdout.split("\n"), effects: effectsIn(trace) }).toEqual(expected.played);
});
