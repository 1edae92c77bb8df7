const odd = (harmonic: number) => harmonic % 2;
const only =
  (...levels: number[]) =>
  (harmonic: number) =>
    levels[harmonic - 1] ?? 0;
const formant = (harmonic: number, centre: number, width: number) => Math.exp(-(((harmonic - centre) / width) ** 2));
/** A string that is set going at some point of its length lacks the harmonics with a node there. */
const struckAt = (point: number, slope: number) => (harmonic: number) =>
  Math.abs(Math.sin(Math.PI * point * harmonic)) / harmonic ** slope;

/** The level of each harmonic, from 1. The fundamental is always the strongest, as a small speaker needs. */
const SPECTRA = {
  sine: only(1),
  soft: only(1, 0.3, 0.12, 0.04),
  triangle: (n: number) => odd(n) / n ** 2,
  square: (n: number) => odd(n) / n,
  saw: (n: number) => 1 / n,
  pulse: struckAt(0.25, 1.1),
  hammer: struckAt(0.13, 1.7),
  gut: struckAt(0.22, 1.9),
  wire: struckAt(0.14, 1.25),
  tine: only(1, 0.1, 0.3, 0, 0.1, 0, 0.25, 0, 0, 0, 0, 0, 0, 0.15),
  drawbar: only(1, 0.75, 0.65, 0.35, 0, 0.25, 0, 0.2),
  pipes: only(1, 0.7, 0.2, 0.55, 0.1, 0.3, 0, 0.4, 0, 0.1, 0, 0.15, 0, 0, 0, 0.15),
  fuzz: (n: number) => (odd(n) ? 1 : 0.6) / n ** 0.75 / (1 + (n / 12) ** 2),
  bow: (n: number) => 1 / n ** 1.15 + 0.14 * formant(n, 6, 2),
  voice: (n: number) => 1 / n ** 2 + 0.4 * formant(n, 3, 1.2) + 0.08 * formant(n, 9, 1.5),
  brass: (n: number) => 1 / n ** 0.6 / (1 + (n / 7) ** 2),
  sax: (n: number) => (odd(n) ? 1 : 0.7) / n + 0.15 * formant(n, 5, 2),
  oboe: (n: number) => 1 / n ** 1.5 + 0.5 * formant(n, 3.5, 1.5),
  clarinet: (n: number) => (odd(n) ? 1 : 0.06) / n / (1 + (n / 9) ** 2),
};

export type Wave = keyof typeof SPECTRA;

export const CYCLE_LENGTH = 256;
const MOST_HARMONICS = 48;
const LOUDNESS = 0.4;

/** One cycle with no harmonic above `harmonics`. Every wave is equally loud. */
export function cycleOf(wave: Wave, harmonics: number): Float32Array {
  const levels = Array.from({ length: Math.min(harmonics, MOST_HARMONICS) }, (_, index) => SPECTRA[wave](index + 1));
  const scale = (LOUDNESS * Math.SQRT2) / Math.hypot(...levels);
  return Float32Array.from({ length: CYCLE_LENGTH }, (_, index) => {
    const angle = (2 * Math.PI * index) / CYCLE_LENGTH;
    return scale * levels.reduce((sum, level, below) => sum + level * Math.sin(angle * (below + 1)), 0);
  });
}

/** White noise, the same every time. */
export function noiseOf(length: number, seed = 1): Float32Array {
  const noise = new Float32Array(length);
  for (let index = 0, state = seed; index < length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    noise[index] = state / 2 ** 31;
  }
  return noise;
}
