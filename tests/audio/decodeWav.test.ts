import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeWav } from "../../emulator/audio/decodeWav.ts";
import { centsFrom } from "./measure.ts";

/** Half a second from sox, 440 Hz on the left and 660 Hz on the right. */
const fixture = (name) => Uint8Array.from(readFileSync(`tests/fixtures/sounds/${name}.wav`));

// Each hash begins what `sox FILE -t s16 - | sha256sum` prints.
test.each([
  ["pcm8-mono", "29422f7464a21be8"],
  ["pcm16-stereo", "214c1d2089f4b463"],
  ["adpcm-mono", "a200866448f485d6"],
  ["adpcm-stereo", "f6c8f7cad06763a3"],
])("%s decodes to the very samples that sox gives", (name, hash) => {
  const { channels, sampleRate } = decodeWav(fixture(name));
  const interleaved = Int16Array.from(
    [...channels[0].keys()].flatMap((at) => channels.map((side) => side[at] * 32768)),
  );
  expect(createHash("sha256").update(interleaved).digest("hex").slice(0, 16)).toBe(hash);
  expect(channels[0].length / sampleRate).toBeCloseTo(0.5, 1);
  expect(centsFrom(channels.length === 2 ? 660 : 440, channels.at(-1), sampleRate)).toBeCloseTo(0);
});

test("a file that is cut short gives its beginning", () => {
  const whole = decodeWav(fixture("adpcm-stereo")).channels[1];
  const part = decodeWav(fixture("adpcm-stereo").subarray(0, 999)).channels[1];
  expect(part.length).toBeGreaterThan(900);
  expect(part).toEqual(whole.subarray(0, part.length));
});

test("another encoding is named", () => {
  expect(() => decodeWav(fixture("pcm8-mono").with(20, 85))).toThrow("encoding 85");
});

test("a damaged header gives a refusal, or no more samples than the file can hold", () => {
  const bytes = fixture("adpcm-mono");
  const outcome = (damaged) => {
    try {
      return decodeWav(damaged).channels[0].length <= 2 * bytes.length;
    } catch (error) {
      return error.message.includes("WAV");
    }
  };
  fc.assert(
    fc.property(fc.nat(70), fc.nat(255), (at, value) => outcome(bytes.with(at, value))),
    { seed: 1, numRuns: 300 },
  );
});
