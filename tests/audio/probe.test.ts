import { readFileSync } from "node:fs";
import { ByteArrayInputStream, Manager, MediaException } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { IdleMidlet, launch } from "../support/phone.ts";

const fixture = (name) => new Uint8Array(readFileSync(new URL(`probe-fixtures/${name}`, import.meta.url)));
const text = (letters) => [...Buffer.from(letters, "latin1")];

const handset = launch(IdleMidlet);

/** Does something with a player of these bytes, whose type it is not told. */
function withPlayer(parts, action) {
  return handset.evaluate(() => {
    const player = Manager.createPlayer(
      new ByteArrayInputStream(Int8Array.from(parts.flatMap((part) => [...part]))),
      null,
    );
    player.realize();
    return action(player);
  });
}

const lengthOf = (...parts) => withPlayer(parts, (player) => Number(player.getDuration()) / 1000);

/** A file with 100 ticks to the beat. */
const midi = (...tracks) => [
  ...[...text("MThd"), 0, 0, 0, 6, 0, 1, 0, tracks.length, 0, 100],
  ...tracks.flatMap((track) => [...text("MTrk"), 0, 0, 0, track.length + 4, ...track, 0, 0xff, 0x2f, 0]),
];
const DOUBLE_SPEED = [0xff, 0x51, 3, 0x03, 0xd0, 0x90];
const TWO_BEATS = [0, 0xc0, 5, 0, 0x90, 60, 99, 100, 62, 99, 100, 62, 0];

/** Each was made with `sox -n FILE synth 0.2 sine 440`, and has the length that `sox FILE -n stat` gives. */
const RECORDINGS = [
  ["pcm8.wav", 200],
  ["pcm24-stereo.wav", 200],
  ["adpcm.wav", 252.5],
  ["adpcm-stereo.wav", 252.5],
  ["beep.amr", 200],
];

describe("recordings", () => {
  test.each(RECORDINGS)("%s lasts %d ms", (name, durationMs) => {
    expect(lengthOf(fixture(name))).toBe(durationMs);
    expect(withPlayer([fixture(name)], (player) => player.getContentType())).toContain(name.slice(-3));
  });

  test.each(["cbr.mp3", "vbr.mp3"])("%s lasts as long as its beep and the encoder's padding", (name) => {
    expect(lengthOf(fixture(name))).toBeGreaterThanOrEqual(200);
    expect(lengthOf(fixture(name))).toBeLessThan(270);
  });

  test("what looks like a frame inside an ID3 tag is not counted", () => {
    const mp3 = fixture("cbr.mp3");
    expect(lengthOf(text("ID3"), [3, 0, 0, 0, 0, 2, 0], mp3.subarray(0, 256), mp3)).toBe(lengthOf(mp3));
  });

  test("a WAV file that is cut off lasts as long as what is left", () => {
    expect(lengthOf(fixture("pcm8.wav").subarray(0, -800))).toBe(100);
  });
});

describe("MIDI", () => {
  test("a change of tempo in one track governs the others", () => {
    expect(lengthOf(midi(TWO_BEATS))).toBe(1000);
    expect(lengthOf(midi([100, ...DOUBLE_SPEED], TWO_BEATS))).toBe(750);
  });

  test("running status outlives a meta event", () => {
    expect(lengthOf(midi([0, 0x90, 60, 99, 100, ...DOUBLE_SPEED, 0, 62, 99, 100, 62, 0]))).toBe(750);
  });

  test("padding is ignored, and a file that is cut off keeps its whole events", () => {
    expect(lengthOf(midi(TWO_BEATS), new Uint8Array(99))).toBe(1000);
    expect(lengthOf(midi(TWO_BEATS).slice(0, -5))).toBe(500);
  });

  test("a RIFF wrapper is taken off", () => {
    const tune = midi(TWO_BEATS);
    const { clip } = withPlayer([text("RIFF\0\0\0\0RMIDdata"), [tune.length, 0, 0, 0], tune], (player) => {
      player.start();
      return handset.trace.events.find(({ type }) => type === "sound-start");
    });
    expect([...clip.bytes]).toEqual(tune);
  });
});

test.each([
  ["MMMD....", /MMF/],
  ["....ftypM4A ", /AAC/],
  ["#!AMR-WB\n", /AMR-WB/],
  ["", /not MIDI, WAV, AMR or MP3/],
  ["MThd", /no tracks/],
  ["RIFF....WAVE", /no format/],
  ["ID3", /no frames/],
])("%j is refused with its cause", (start, cause) => {
  expect(() => lengthOf(text(start))).toThrow(cause);
});

test("a damaged file has a length or is refused", () => {
  const names = [...RECORDINGS.map(([name]) => name), "cbr.mp3", "vbr.mp3"];
  const files = fc.constantFrom(Uint8Array.from(midi([100, ...DOUBLE_SPEED], TWO_BEATS)), ...names.map(fixture));
  const edits = fc.array(fc.tuple(fc.nat(70), fc.nat(255)));
  const survives = (file, changes, size) => {
    const bytes = file.slice(0, size ?? undefined);
    for (const [at, byte] of changes) bytes[at] = byte;
    try {
      const durationMs = lengthOf(bytes);
      return Number.isFinite(durationMs) && durationMs >= 0;
    } catch (error) {
      return error instanceof MediaException;
    }
  };
  fc.assert(fc.property(files, edits, fc.option(fc.nat(100), { freq: 2 }), survives), { seed: 1, numRuns: 4000 });
});
