import { writeMidi } from "midi-file";

export const hertzOf = (key) => 440 * 2 ** ((key - 69) / 12);

export const loudnessOf = (samples) => Math.sqrt(samples.reduce((sum, value) => sum + value ** 2, 0) / samples.length);

/** The strength of one frequency, under a bell-shaped window. */
export function strengthAt(samples, sampleRate, hertz) {
  const coefficient = 2 * Math.cos((2 * Math.PI * hertz) / sampleRate);
  let last = 0;
  let before = 0;
  for (let index = 0; index < samples.length; index++) {
    const along = index / samples.length;
    const next = samples[index] * (4 * along * (1 - along)) ** 2 + coefficient * last - before;
    before = last;
    last = next;
  }
  return Math.sqrt(last ** 2 + before ** 2 - coefficient * last * before) / samples.length;
}

/** How many cents the strongest frequency within an octave of `hertz` is away from it. */
export function centsFrom(hertz, samples, sampleRate) {
  const strongest = (centre, reach, step) =>
    Array.from({ length: (2 * reach) / step + 1 }, (_, index) => centre - reach + index * step)
      .map((cents) => ({ cents, strength: strengthAt(samples, sampleRate, hertz * 2 ** (cents / 1200)) }))
      .reduce((best, other) => (other.strength > best.strength ? other : best)).cents;
  return strongest(strongest(0, 1200, 25), 24, 2);
}

/** A MIDI file that plays `notes` one after another. A tick is a millisecond, and `rest` comes before its note. */
export function midiOf(notes, { program = 80, channel = 0 } = {}) {
  const track = [
    { deltaTime: 0, type: "programChange", channel, programNumber: program },
    ...notes.flatMap(({ key, ms, rest = 0 }) => [
      { deltaTime: rest, type: "noteOn", channel, noteNumber: key, velocity: 100 },
      { deltaTime: ms, type: "noteOff", channel, noteNumber: key, velocity: 0 },
    ]),
    { deltaTime: 0, type: "endOfTrack", meta: true },
  ];
  return Uint8Array.from(writeMidi({ header: { format: 0, numTracks: 1, ticksPerBeat: 500 }, tracks: [track] }));
}
