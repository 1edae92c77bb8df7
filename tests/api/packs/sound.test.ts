import { readFileSync } from "node:fs";
import { IllegalArgumentException } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Ringtone } from "../../../emulator/api/packs/nokia/Ringtone.ts";
import { Sound } from "../../../emulator/api/packs/nokia/Sound.ts";
import { AudioClip } from "../../../emulator/api/packs/samsung/AudioClip.ts";
import { Melody } from "../../../emulator/api/packs/siemens/Melody.ts";
import { MelodyComposer } from "../../../emulator/api/packs/siemens/MelodyComposer.ts";
import { IdleMidlet, launch } from "../../support/phone.ts";
import { eventsOf, onStrictPhone } from "./pictures.ts";

const WAV = readFileSync(new URL("../../fixtures/sounds/pcm8-mono.wav", import.meta.url));
const bytesOf = (bits) =>
  Int8Array.from(bits.replaceAll(" ", "").match(/.{1,8}/g), (byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
const notesOf = ({ bytes }) => [...bytes].filter((_, at) => bytes[at - 1] === 0x90 && bytes[at + 1] === 127);

/** Titled "A". At 100 beats a minute, a crotchet A and a dotted quaver C in the next scale, and then that pattern again. */
const RINGTONE = bytesOf(
  "00000010 01001010 0011101 001 0001 01000001 00000010" +
    "000 00 0000 00000101 100 01100 010 00 001 1010 010 00 010 01 001 0001 011 01 000 00 0000 00000000",
);

function playing(create, loop) {
  const handset = launch(IdleMidlet, { device: "nokia-3510i", strict: true });
  const events = [];
  const sound = handset.evaluate(() => {
    const made = create();
    made.setSoundListener({ soundStateChanged: (_, event) => void events.push([event, handset.phone.clock.now]) });
    made.play(loop);
    expect(events).toEqual([]);
    return made;
  });
  handset.advance(950);
  return { handset, sound, events };
}

test.each([
  [
    1,
    1,
    [
      [0, 0],
      [1, 100],
    ],
  ],
  [
    2,
    2,
    [
      [0, 0],
      [1, 200],
    ],
  ],
  [0, 10, [[0, 0]]],
])("a Nokia Sound played with %i makes %i passes, and says when it has stopped", (loop, passes, expected) => {
  const { handset, events } = playing(() => new Sound(440, 100), loop);
  expect([eventsOf(handset, "sound-start").length, events, handset.errors]).toEqual([passes, expected, []]);
  expect(notesOf(eventsOf(handset, "sound-start")[0].clip)).toEqual([69]);
});

test("a Sound stops the last of its format, and release leaves it uninitialised", () => {
  const { handset, sound, events } = playing(() => new Sound(WAV, Sound.FORMAT_WAV), 0);
  handset.evaluate(() => {
    new Sound(440, 100).play(1);
    expect(sound.getState()).toBe(Sound.SOUND_PLAYING);
    new Sound(WAV, Sound.FORMAT_WAV).play(1);
    sound.release();
    sound.play(1);
    expect(sound.getState()).toBe(Sound.SOUND_UNINITIALIZED);
    for (const bad of [
      () => sound.play(-1),
      () => sound.init(440, 0),
      () => sound.init(WAV, 1),
      () => sound.init(WAV, 2),
    ]) {
      expect(bad).toThrow(IllegalArgumentException);
    }
  });
  handset.advance(10);
  expect(events.map(([event]) => event)).toEqual([0, 1, 3]);
});

test("a ringtone's scales, tempo, dots and repeated patterns are followed", () => {
  const { clip } = new Ringtone(RINGTONE);
  expect([notesOf(clip), Math.round(clip.durationMs)]).toEqual([[69, 72, 69, 72], 2100]);
});

test("a damaged ringtone plays or is refused", () => {
  const damage = fc.property(fc.nat(RINGTONE.length - 1), fc.nat(255), fc.nat(8), (at, value, cut) => {
    try {
      return new Ringtone(RINGTONE.with(at, value).subarray(0, RINGTONE.length - cut)).clip.durationMs >= 0;
    } catch (error) {
      return error instanceof IllegalArgumentException;
    }
  });
  fc.assert(damage, { seed: 7, numRuns: 300 });
});

test("a Siemens melody repeats from its mark and goes on", () => {
  onStrictPhone("siemens-s65", (handset) => {
    const { TONE_C0, TONE_A0, TONE_C1, TONE_MARK, TONE_REPON_MARK, TONELENGTH_1_4: crotchet } = MelodyComposer;
    const notes = [TONE_C0, crotchet, TONE_MARK, 0, TONE_A0, crotchet, TONE_REPON_MARK, 2, TONE_C1, crotchet];
    new MelodyComposer(notes, 120).getMelody().play();
    Melody.stop();
    const [{ clip }] = eventsOf(handset, "sound-start");
    expect([notesOf(clip), Math.round(clip.durationMs)]).toEqual([[60, 69, 69, 69, 72], 2500]);
    expect(eventsOf(handset, "sound-stop")).toHaveLength(1);
  });
});

test("a Samsung clip plays, pauses and resumes, and an MMF one is silent by name", () => {
  onStrictPhone("samsung-d500", (handset) => {
    const clip = new AudioClip(AudioClip.TYPE_MP3, WAV, 0, WAV.length);
    clip.play(1, 3);
    clip.pause();
    clip.resume();
    new AudioClip(AudioClip.TYPE_MMF, Buffer.from("MMMD...."), 0, 8).play(1, 5);
    expect(eventsOf(handset, "sound-start").map(({ volume }) => volume)).toEqual([60, 60]);
    expect(eventsOf(handset, "warning")[0].message).toMatch(/silent: MMF/);
    expect(() => clip.play(1, 6)).toThrow(IllegalArgumentException);
  });
});
