import { BasicSoundBank } from "spessasynth_core";
import { describe, expect, test } from "vitest";
import { phoneBank } from "../../emulator/audio/bank/phoneBank.ts";
import { readSoundFont } from "../../emulator/audio/bank/readSoundFont.ts";
import { MidiRenderer } from "../../emulator/audio/MidiRenderer.ts";
import { centsFrom, hertzOf, loudnessOf, midiOf, strengthAt } from "./measure.ts";

const RATE = 32000;
const bank = phoneBank();
const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const render = (bytes, seconds, positionMs = 0, instruments = bank) =>
  new MidiRenderer(bytes, instruments, RATE, positionMs).render(seconds).channels[0];
const between = (samples, from, to) => samples.subarray(from * RATE, to * RATE);
const note = (program, key = 69) => render(midiOf([{ key, ms: 1000 }], { program }), 0.25);

describe("the phone's bank", () => {
  const programs = range(0, 128).map((program) => ({ program, samples: note(program) }));

  test("every program sounds, in tune", () => {
    const measured = programs.map(({ program, samples }) => ({
      program,
      loudness: loudnessOf(samples),
      cents: centsFrom(440, samples, RATE),
    }));
    expect(measured.filter(({ loudness }) => loudness < 0.002 || loudness > 0.2)).toEqual([]);
    // From 119 on, they are effects that consist mostly of noise.
    expect(measured.filter(({ program, cents }) => program < 119 && Math.abs(cents) > 8)).toEqual([]);
  });

  test.each([33, 59, 60, 84, 100, 110])("key %i is in tune", (key) => {
    expect(Math.abs(centsFrom(hertzOf(key), note(81, key), RATE))).toBeLessThanOrEqual(4);
  });

  test("the families differ in timbre or in envelope", () => {
    const prints = range(0, 16).map((family) => {
      const { samples } = programs[family * 8];
      const harmonics = range(2, 6).map((n) => strengthAt(samples, RATE, 440 * n) / strengthAt(samples, RATE, 440));
      const [early, late] = [between(samples, 0, 0.05), between(samples, 0.2, 0.25)].map(loudnessOf);
      return [...harmonics, late / (early + late)];
    });
    const distances = prints.flatMap((a, index) =>
      prints.slice(0, index).map((b) => Math.hypot(...a.map((value, at) => value - b[at]))),
    );
    expect(Math.min(...distances)).toBeGreaterThan(0.05);
  });

  test("the 47 drums sound, each in its own way, and outlast their keys", () => {
    const drums = range(35, 47).map((key) => render(midiOf([{ key, ms: 5 }], { channel: 9, program: 0 }), 0.06));
    expect(Math.min(...drums.map((drum) => loudnessOf(between(drum, 0.02, 0.05))))).toBeGreaterThan(0.002);
    expect(new Set(drums.map(loudnessOf)).size).toBe(47);
  });
});

describe("a tune", () => {
  const tune = midiOf([
    { key: 60, ms: 500, rest: 200 },
    { key: 67, ms: 500 },
  ]);

  test("keeps its opening rest, its notes' times and its length", () => {
    const samples = render(tune, 5);
    expect(loudnessOf(between(samples, 0, 0.195))).toBe(0);
    expect(centsFrom(hertzOf(60), between(samples, 0.21, 0.69), RATE)).toBe(0);
    expect(centsFrom(hertzOf(67), between(samples, 0.75, 1.19), RATE)).toBe(0);
    expect(samples.length / RATE).toBeGreaterThanOrEqual(1.2);
    expect(samples.length / RATE).toBeLessThan(1.5);
  });

  test("is the same in pieces", () => {
    const renderer = new MidiRenderer(tune, bank, RATE);
    const pieces = [];
    while (!renderer.isFinished) pieces.push(...renderer.render(0.1).channels[0]);
    expect(Buffer.from(Float32Array.from(pieces).buffer).equals(Buffer.from(render(tune, 5).buffer))).toBe(true);
  });

  test("can be joined in the middle of a note, and is silent past its end", () => {
    const samples = render(tune, 5, 900);
    expect(centsFrom(hertzOf(67), between(samples, 0, 0.25), RATE)).toBe(0);
    expect(samples.length / RATE).toBeLessThan(0.6);
    expect(render(tune, 5, 1300)).toHaveLength(0);
  });

  test("keeps its running status across a tempo change, whatever sizes it claims", () => {
    const track = [0, 0xc0, 80, 0, 0x90, 60, 100, 100, 60, 0, 0, 0xff, 0x51, 3, 15, 66, 64, 0, 69, 100, 120, 69, 0];
    const header = [...tune.subarray(0, 10), 0, 9, ...tune.subarray(12, 18), 255, 255, 255, 255];
    const samples = render(Uint8Array.of(...header, ...track), 1);
    expect(centsFrom(440, between(samples, 0.15, 0.33), RATE)).toBe(0);
  });

  test("is refused without a header or tracks", () => {
    expect(() => render(tune.subarray(4), 1)).toThrow("no header");
    expect(() => render(tune.subarray(0, 14), 1)).toThrow("no tracks");
  });
});

describe("a SoundFont", () => {
  const file = BasicSoundBank.getSampleSoundBankFile();

  test("replaces the instruments", async () => {
    const flute = midiOf([{ key: 69, ms: 500 }], { program: 79 });
    const octaveOf = (samples) => strengthAt(samples, RATE, 880) / strengthAt(samples, RATE, 440);
    expect(octaveOf(render(flute, 0.1))).toBeLessThan(0.05);
    expect(octaveOf(render(flute, 0.1, 0, await readSoundFont(file)))).toBeGreaterThan(0.3);
  });

  test("is refused with a reason if it is something else, cut short or damaged", async () => {
    await expect(readSoundFont(new ArrayBuffer(0))).rejects.toThrow("not a SoundFont");
    await expect(readSoundFont(file.slice(0, -20))).rejects.toThrow("cut short");
    await expect(readSoundFont(new Uint8Array(file.slice(0)).fill(0, 12).buffer)).rejects.toThrow("damaged");
  });
});
