import fc from "fast-check";
import { parseMidi } from "midi-file";
import { expect, test } from "vitest";
import { probeAny } from "../../emulator/api/packs/common/soundFile.ts";
import { phoneBank } from "../../emulator/audio/bank/phoneBank.ts";
import { decodeWav } from "../../emulator/audio/decodeWav.ts";
import { MidiRenderer } from "../../emulator/audio/MidiRenderer.ts";
import { BadSound } from "../../emulator/audio/probe/BadSound.ts";
import { readSmaf } from "../../emulator/audio/smaf/readSmaf.ts";
import { decodeWave } from "../../emulator/audio/smaf/Sampler.ts";
import { centsFrom, hertzOf, loudnessOf } from "./measure.ts";
import { chunk, mobileSmaf, smafOf, textOf } from "./smaf.ts";

const RATE = 16_000;
const bank = phoneBank();
const hear = (bytes, positionMs = 0) => new MidiRenderer(bytes, bank, RATE, positionMs).render(0.3).channels[0];
const offBy = (hertz, samples) => Math.abs(centsFrom(hertz, samples.subarray(800, 4000), RATE));
const notesOf = (bytes) =>
  readSmaf(bytes).messages.flatMap(({ seconds, message }) => (message[0] >> 4 === 9 ? [[seconds, message[1]]] : []));

/** Four codes up and four down: 1,000 Hz at 8,000 samples a second. */
const ADPCM = Array.from({ length: 2000 }, (_, at) => (at & 2 ? 0xcb : 0x43));
const HANDY_EVENTS = [0, 0, 0x30, 79, 0, 0x29, 100, 0, 0, 0x32, 0x81, 0x80, 2, 0x2c, 20, 20, 0xff, 0, 0, 0, 0, 0];
const MOBILE_EVENTS = [0, 0xb9, 0, 0x7c, 0, 0xc9, 79, 0, 0x99, 69, 100, 100, 0x81, 0, 0x89, 72, 22, 22, 0xff, 0x2f, 0];

/** Every byte stands for itself, at the end of a full tree. */
function compressed(bytes) {
  const tree = (code) => (code.length === 8 ? `0${code}` : `1${tree(`${code}0`)}${tree(`${code}1`)}`);
  const bits = `${tree("")}${bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("")}0`;
  return [0, 0, 0, bytes.length, ...bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2))];
}

const FILES = {
  handy: smafOf(chunk("MTR\x01", [0, 0, 2, 2, 0, 0, ...chunk("Mtsq", HANDY_EVENTS)])),
  mobile: mobileSmaf(MOBILE_EVENTS),
  compressed: mobileSmaf(compressed(MOBILE_EVENTS), [], 1),
  phrase: smafOf(
    chunk("MMMG", [1, 20, ...chunk("VOIC", chunk("DEVO", [79])), ...chunk("SEQU", [0, 0x29, 20, 30, 0xff, 0])]),
  ),
  recording: smafOf(
    chunk("ATR\0", [0, 0, 0x11, 0, 2, 2, ...chunk("Atsq", [0, 1, 125, 125, 0xff, 0]), ...chunk("Awa\x01", ADPCM)]),
  ),
  stream: mobileSmaf(
    [0, 0xb0, 0, 0x7d, 0, 0x90, 0, 127, 125, 125, 0xff, 0x2f, 0],
    chunk("Mtsp", chunk("Mwa\x01", [0x20, 0x1f, 0x40, ...ADPCM])),
  ),
  melody: textOf(
    "BEGIN:IMELODY\r\nBEAT:60\r\nSTYLE:S1\r\nMELODY:vibeona2(*3#c3.\r\n V-r4@2)&b5;backoff\r\nEND:IMELODY",
  ),
};

test.each([
  ["handy", 600, hertzOf(69)],
  ["mobile", 600, hertzOf(69)],
  ["compressed", 600, hertzOf(69)],
  ["phrase", 600, hertzOf(69)],
  ["recording", 500, 1000],
  ["stream", 500, 1000],
])("a %s SMAF file lasts %i ms and sounds at its pitch", (name, durationMs, hertz) => {
  expect(probeAny(FILES[name])).toMatchObject({ format: "smaf", durationMs });
  for (const positionMs of [0, 100]) {
    const samples = hear(FILES[name], positionMs);
    expect(loudnessOf(samples)).toBeGreaterThan(0.01);
    expect(offBy(hertz, samples)).toBeLessThan(15);
  }
});

test("SMAF's long waits, octave shifts, and start and stop points", () => {
  expect(notesOf(FILES.handy).at(-1)).toEqual([0.52, 60]);
  expect(notesOf(FILES.mobile).at(-1)).toEqual([0.512, 72]);
  const points = chunk("MspI", [...textOf("st:\0\0\0\x05,sp:\0\0\0\x0d,")]);
  const file = mobileSmaf([9, 0x90, 60, 99, 9, 5, 0x90, 62, 99, 99, 20, 0xff, 0, 9, 0x90, 64, 99, 9], points);
  expect([notesOf(file), probeAny(file).durationMs]).toEqual([[[0.02, 62]], 100]);
});

test("an effect that writes to the chip's registers is heard as notes", () => {
  const write = (wait, register, value) => [wait, 0xff, 0xf0, 6, 0x43, 3, 0x90, register, value, 0xf7];
  const events = [...write(0, 0xb1, 0x44), ...write(0, 0xc1, 0x32), ...write(5, 0xc1, 0x36), ...write(5, 0xc1, 0x16)];
  const file = smafOf(chunk("MTR\x01", [0, 0, 2, 2, 0, 0, ...chunk("Mtsq", events)]));
  expect(notesOf(file).flat()).toEqual([0, 69, 0.02, 81]);
});

test("Yamaha's ADPCM takes the low half of a byte first", () => {
  const [samples] = decodeWave({
    encoding: "adpcm",
    bits: 4,
    channels: 1,
    sampleRate: 8000,
    data: Uint8Array.of(0x97),
  });
  expect([...samples].map((sample) => sample * 32_768)).toEqual([238, 124]);
});

test("an iMelody has its notes, octaves, lengths and repeats", () => {
  const { bytes, durationMs } = probeAny(FILES.melody);
  const struck = parseMidi(bytes).tracks[0].filter(({ type }) => type === "noteOn");
  expect([durationMs, struck.map(({ noteNumber }) => noteNumber)]).toEqual([3083, [81, 61, 61, 70]]);
  expect(struck[2].velocity).toBeLessThan(struck[1].velocity);
});

test.each([
  [6, [0xd5, 0x55, 0xaa, 0x2a], [8, -8, 32_256, -32_256]],
  [7, [0xff, 0xfe, 0x80, 0x00], [0, 8, 32_124, -32_124]],
])("WAV encoding %i gives G.711's values", (code, data, values) => {
  const format = [code, 0, 1, 0, 0x40, 0x1f, 0, 0, 0x40, 0x1f, 0, 0, 1, 0, 8, 0];
  const file = Uint8Array.from([
    ...textOf("RIFF\0\0\0\0WAVEfmt \x10\0\0\0"),
    ...format,
    ...textOf("data\x04\0\0\0"),
    ...data,
  ]);
  expect(probeAny(file).durationMs).toBe(0.5);
  expect([...decodeWav(file).channels[0]].map((sample) => sample * 32_768)).toEqual(values);
});

test.each([
  [textOf("BEGIN:IMELODY\nMELODY:(c1@99999999999)"), /more than 30000/],
  [mobileSmaf([0x7f, 0, 0, 0, 0], [], 1), /more than 1 MB/],
  [mobileSmaf([0, 0, 0, 1, ...new Array(99).fill(255)], [], 1), /damaged/],
  [mobileSmaf([], [], 3), /MA-7/],
])("a file past a limit is refused: %#", (file, message) => {
  expect(() => probeAny(file)).toThrow(message);
});

test("a damaged file is measured or refused", () => {
  const edits = fc.array(fc.tuple(fc.nat(120), fc.nat(255)), { maxLength: 6 });
  const property = fc.property(fc.constantFrom(...Object.values(FILES)), edits, fc.nat(400), (file, changes, cut) => {
    const bytes = file.slice(0, cut < 120 ? cut : undefined);
    for (const [at, byte] of changes) bytes[at] = byte;
    try {
      const { format, durationMs } = probeAny(bytes);
      expect(durationMs >= 0 && durationMs < Infinity).toBe(true);
      if (format === "smaf")
        for (const { wave } of readSmaf(bytes).samples) expect(decodeWave(wave)[0].some(Number.isNaN)).toBe(false);
    } catch (error) {
      if (!(error instanceof BadSound)) throw error;
    }
  });
  fc.assert(property, { seed: 18, numRuns: 600 });
});
