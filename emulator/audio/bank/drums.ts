import { noiseOf } from "./waves.ts";

export const DRUM_RATE = 32000;

/** Tones and noise that die away together. */
export interface Drum {
  seconds: number;
  /** In hertz. The first is the loudest. */
  tones?: number[];
  /** How much higher the tones begin, as a skin does when it is hit: 1 is an octave. */
  bend?: number;
  noise?: { level: number; from: number; to: number };
  /** How many times a second it is shaken or scraped. */
  rattle?: number;
  /** Drums of one group cut each other off. */
  group?: number;
}

const noise = (level: number, from: number, to: number) => ({ level, from, to });
const skin = (hertz: number, seconds: number, bend = 0.5): Drum => ({
  seconds,
  tones: [hertz, hertz * 1.59],
  bend,
  noise: noise(0.25, 300, 3000),
});
const cymbal = (seconds: number, from: number, group?: number): Drum => ({
  seconds,
  tones: [1, 1.34, 1.79, 2.21].map((ratio) => ratio * from),
  noise: noise(9, from, 14000),
  group,
});
const metal = (hertz: number, seconds: number, group?: number): Drum => ({
  seconds,
  tones: [hertz, hertz * 1.48, hertz * 2.74],
  group,
});
const wood = (hertz: number): Drum => ({ seconds: 0.1, tones: [hertz, hertz * 2.57], noise: noise(0.3, 1000, 5000) });
const shaker = (seconds: number, from: number, rattle?: number, group?: number): Drum => ({
  seconds,
  noise: noise(1, from, from * 2.5),
  rattle,
  group,
});

/** General MIDI's percussion, by key. The bass drums are tuned high enough for a small speaker. */
export const DRUMS: Readonly<Record<number, Drum>> = {
  35: skin(58, 0.35, 2),
  36: skin(68, 0.3, 2.2),
  37: wood(520),
  38: { seconds: 0.28, tones: [190, 330], bend: 0.3, noise: noise(3, 900, 8000) },
  39: shaker(0.25, 900, 80),
  40: { seconds: 0.24, tones: [225, 410], bend: 0.5, noise: noise(4, 1500, 10000) },
  41: skin(87, 0.55),
  42: cymbal(0.1, 6000, 1),
  43: skin(104, 0.5),
  44: cymbal(0.14, 4800, 1),
  45: skin(123, 0.48),
  46: cymbal(0.6, 5600, 1),
  47: skin(147, 0.45),
  48: skin(175, 0.42),
  49: cymbal(1.6, 3000),
  50: skin(208, 0.4),
  51: { ...metal(3300, 1.1), noise: noise(3, 6000, 14000) },
  52: cymbal(1.2, 1700),
  53: metal(1750, 0.9),
  54: { ...cymbal(0.3, 5200), rattle: 35 },
  55: cymbal(0.8, 3900),
  56: metal(560, 0.3),
  57: cymbal(1.6, 2500),
  58: shaker(1, 1700, 28),
  59: { ...metal(2900, 1.1), noise: noise(3, 5000, 14000) },
  60: skin(420, 0.16, 0.15),
  61: skin(310, 0.2, 0.15),
  62: skin(340, 0.09, 0.15),
  63: skin(295, 0.3, 0.1),
  64: skin(200, 0.34, 0.1),
  65: { ...metal(400, 0.35), noise: noise(0.8, 1500, 6000) },
  66: { ...metal(280, 0.4), noise: noise(0.8, 1200, 5000) },
  67: metal(930, 0.35),
  68: metal(690, 0.35),
  69: shaker(0.16, 4200),
  70: shaker(0.09, 5600),
  71: { seconds: 0.25, tones: [2500], rattle: 40, group: 2 },
  72: { seconds: 0.8, tones: [2100], rattle: 40, group: 2 },
  73: shaker(0.16, 2000, 70, 3),
  74: shaker(0.55, 1900, 45, 3),
  75: wood(2400),
  76: wood(950),
  77: wood(700),
  78: { seconds: 0.2, tones: [700, 1400], bend: -0.4, group: 4 },
  79: { seconds: 0.4, tones: [350, 700], bend: 0.8, group: 4 },
  80: metal(4300, 0.15, 5),
  81: metal(4300, 1.3, 5),
};

const BEND_SECONDS = 0.025;
/** Where a drum's level has fallen to when its sample ends. */
const LAST_LEVEL = 0.003;

export function sampleOf({ seconds, tones = [], bend = 0, noise, rattle }: Drum): Float32Array {
  const length = Math.round(seconds * DRUM_RATE);
  const sample = noise ? bandOfNoise(length, noise) : new Float32Array(length);
  const fall = LAST_LEVEL ** (1 / length);
  const settle = Math.exp(-1 / (BEND_SECONDS * DRUM_RATE));
  let peak = 0;
  for (let index = 0, level = 1, sharp = bend, angle = 0; index < length; index++, level *= fall, sharp *= settle) {
    angle += (2 * Math.PI * (1 + sharp)) / DRUM_RATE;
    let value = sample[index];
    for (let tone = 0; tone < tones.length; tone++) value += Math.sin(angle * tones[tone]) / (1 + 2 * tone);
    sample[index] = value * level * (rattle ? 1 - (((index * rattle) / DRUM_RATE) % 1) : 1);
    peak = Math.max(peak, Math.abs(sample[index]));
  }
  return sample.map((value) => value / peak);
}

function bandOfNoise(length: number, { level, from, to }: NonNullable<Drum["noise"]>): Float32Array {
  const [slow, fast] = [from, to].map((hertz) => 1 - Math.exp((-2 * Math.PI * hertz) / DRUM_RATE));
  let belowTop = 0;
  let belowBottom = 0;
  return noiseOf(length, from).map((white) => {
    belowTop += fast * (white - belowTop);
    belowBottom += slow * (belowTop - belowBottom);
    return 2 * level * (belowTop - belowBottom);
  });
}
