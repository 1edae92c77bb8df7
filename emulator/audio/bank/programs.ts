import type { Wave } from "./waves.ts";

/** One oscillator of an instrument. Times are in seconds, and `decay` is the time it would take to fall by 100 dB. */
export interface Layer {
  wave: Wave | "noise";
  attack: number;
  decay: number;
  release: number;
  /** In dB below the peak. */
  sustain: number;
  /** In dB below full. */
  softer?: number;
  /** Its frequency over the note's. */
  ratio?: number;
  /** In cents. */
  vibrato?: number;
  /** How long a low-pass filter takes to open. */
  swell?: number;
}

type Tweaks = Partial<Layer>;

const struck = (wave: Layer["wave"], decay: number, tweaks?: Tweaks): Layer[] => [
  { wave, attack: 0.002, decay, sustain: 100, release: 0.4, ...tweaks },
];

const held = (wave: Layer["wave"], attack: number, tweaks?: Tweaks): Layer[] => [
  { wave, attack, decay: 6, sustain: 3, release: 0.25, softer: 3, ...tweaks },
];

/** A bright start that dies before the body does. */
const plucked = (body: Wave, edge: Wave, decay: number): Layer[] => [
  ...struck(body, decay, { softer: 2 }),
  ...struck(edge, decay / 4, { softer: 6 }),
];

/** A bar or a bell, whose overtones are no multiples of its note. */
const chime = (decay: number, ...ratios: number[]): Layer[] => [
  ...struck("sine", decay, { release: decay / 2 }),
  ...ratios.flatMap((ratio, index) =>
    struck("sine", decay / (index + 2), { ratio, softer: 7 + 3 * index, release: decay / 4 }),
  ),
];

const bowed = (wave: Wave, attack: number, tweaks?: Tweaks) => held(wave, attack, { vibrato: 9, ...tweaks });
const blown = (wave: Wave, swell: number) => held(wave, 0.015, { swell, vibrato: 4 });
const hiss = (decay: number, softer: number) => struck("noise", decay, { softer });
const breathy = (wave: Wave, softer: number) => [...bowed(wave, 0.04), ...hiss(1.2, softer)];

/** Two players, one a little sharp of the other. */
const section = (wave: Wave, attack: number, tweaks?: Tweaks): Layer[] => [
  ...held(wave, attack, { release: 0.7, softer: 4, ratio: 0.999, ...tweaks }),
  ...held(wave, attack, { release: 0.7, softer: 10, ratio: 1.004, vibrato: 6, ...tweaks }),
];

const doubled = (wave: Wave, ratio: number) => [...held(wave, 0.005), ...held(wave, 0.005, { ratio, softer: 9 })];
const pad = (wave: Wave, tweaks?: Tweaks) => section(wave, 0.25, { release: 1.4, ...tweaks });
const wash = (attack: number) => [...held("noise", attack, { release: 1 }), ...held("sine", attack, { softer: 18 })];

/** General MIDI's sixteen families, of eight programs each. */
const FAMILIES = {
  pianos: [
    plucked("hammer", "wire", 8),
    plucked("hammer", "brass", 8),
    plucked("wire", "tine", 7),
    [...plucked("hammer", "wire", 6), ...struck("hammer", 6, { ratio: 1.008, softer: 10 })],
    plucked("soft", "triangle", 8),
    plucked("sine", "tine", 8),
    plucked("wire", "saw", 4),
    plucked("pulse", "fuzz", 3),
  ],
  chromaticPercussion: [
    chime(3.5, 4),
    chime(3.5, 2.76, 5.4),
    chime(4, 3, 6.27),
    chime(6, 4, 10),
    chime(1.8, 4, 9.2),
    chime(1.1, 3, 6.1),
    chime(7, 2, 2.99, 4.17),
    plucked("wire", "tine", 4),
  ],
  organs: [
    held("drawbar", 0.005),
    [...held("drawbar", 0.003), ...struck("sine", 1, { ratio: 3, softer: 7 })],
    section("drawbar", 0.004, { release: 0.2 }),
    section("pipes", 0.04),
    held("sax", 0.04),
    section("pulse", 0.03, { release: 0.2 }),
    bowed("oboe", 0.03),
    doubled("pulse", 2.004),
  ],
  guitars: [
    plucked("gut", "hammer", 5),
    plucked("wire", "saw", 6),
    plucked("soft", "gut", 6),
    plucked("pulse", "wire", 6),
    plucked("gut", "pulse", 1.2),
    held("fuzz", 0.003, { decay: 14, sustain: 9 }),
    [...held("fuzz", 0.003, { decay: 20, sustain: 6 }), ...held("square", 0.003, { ratio: 2.003, softer: 13 })],
    chime(5, 2, 3),
  ],
  basses: [
    plucked("gut", "soft", 5),
    plucked("gut", "hammer", 8),
    plucked("hammer", "wire", 7),
    struck("hammer", 10, { attack: 0.02 }),
    plucked("gut", "fuzz", 4),
    plucked("pulse", "brass", 4),
    plucked("saw", "brass", 6),
    plucked("square", "saw", 6),
  ],
  strings: [
    bowed("bow", 0.05),
    bowed("bow", 0.06, { swell: 0.08 }),
    bowed("saw", 0.06, { swell: 0.12 }),
    bowed("wire", 0.06, { swell: 0.15 }),
    section("bow", 0.03, { vibrato: 14 }),
    plucked("gut", "bow", 1.3),
    struck("gut", 5, { release: 2.5 }),
    [...chime(3, 1.5, 1.98), ...hiss(0.4, 12)],
  ],
  ensembles: [
    section("bow", 0.07),
    section("bow", 0.25),
    section("saw", 0.08),
    section("saw", 0.2, { swell: 0.3 }),
    section("voice", 0.1),
    bowed("voice", 0.04),
    section("soft", 0.08),
    [...struck("saw", 1.8), ...struck("bow", 1.6, { ratio: 0.5, softer: 8 }), ...hiss(0.5, 10)],
  ],
  brass: [
    blown("brass", 0.04),
    blown("brass", 0.09),
    blown("hammer", 0.07),
    blown("oboe", 0.03),
    blown("gut", 0.1),
    section("brass", 0.02, { swell: 0.05, release: 0.3 }),
    section("saw", 0.01, { swell: 0.07, release: 0.3 }),
    section("pulse", 0.02, { swell: 0.12, release: 0.3 }),
  ],
  reeds: [
    blown("sax", 0.02),
    blown("sax", 0.04),
    blown("sax", 0.07),
    blown("fuzz", 0.07),
    bowed("oboe", 0.02),
    blown("oboe", 0.08),
    blown("voice", 0.04),
    held("clarinet", 0.03),
  ],
  pipes: [
    breathy("sine", 28),
    breathy("soft", 28),
    held("triangle", 0.025),
    breathy("triangle", 17),
    breathy("sine", 14),
    breathy("soft", 16),
    bowed("sine", 0.03, { vibrato: 16 }),
    held("sine", 0.02),
  ],
  leads: [
    held("square", 0.003),
    held("saw", 0.003),
    [...doubled("triangle", 2), ...hiss(1, 20)],
    [...held("pulse", 0.005), ...hiss(0.4, 12)],
    bowed("fuzz", 0.004),
    bowed("voice", 0.02, { vibrato: 14 }),
    doubled("saw", 1.5),
    [...held("saw", 0.003), ...struck("square", 3, { softer: 8 })],
  ],
  pads: [
    [...pad("soft"), ...struck("tine", 4, { softer: 8 })],
    pad("gut"),
    pad("saw", { attack: 0.01 }),
    pad("voice"),
    pad("triangle"),
    pad("tine"),
    pad("oboe"),
    pad("saw", { swell: 0.9 }),
  ],
  synthEffects: [
    [...chime(3, 5.04), ...held("triangle", 0.2, { softer: 12 })],
    [...pad("bow"), ...held("bow", 0.4, { ratio: 1.5, softer: 12 })],
    chime(6, 3.5, 7.1),
    [...struck("gut", 5), ...held("bow", 0.3, { softer: 12 })],
    section("tine", 0.005, { release: 1.5 }),
    pad("clarinet", { swell: 1.2, vibrato: 15 }),
    section("voice", 0.01, { release: 2.5 }),
    pad("fuzz", { attack: 0.03, swell: 0.5 }),
  ],
  ethnic: [
    plucked("fuzz", "tine", 6),
    plucked("wire", "brass", 2.5),
    plucked("pulse", "oboe", 2),
    plucked("gut", "square", 3.5),
    chime(2.2, 5.9),
    doubled("sax", 2),
    bowed("bow", 0.02, { vibrato: 13 }),
    bowed("brass", 0.02),
  ],
  percussive: [
    chime(3, 2.4, 6.7),
    chime(1, 2.63, 4.1),
    chime(2.5, 2, 3.02),
    chime(0.5, 2.57),
    [...chime(1.6, 1.59), ...hiss(0.4, 10)],
    [...chime(1.3, 1.5), ...hiss(0.3, 12)],
    [...struck("triangle", 1.3), ...hiss(0.6, 14)],
    wash(1.2),
  ],
  soundEffects: [
    [...struck("wire", 0.6, { attack: 0.03, softer: 8 }), ...hiss(0.5, 14)],
    [...struck("sine", 1.2, { attack: 0.04, softer: 16 }), ...struck("noise", 1.2, { attack: 0.04, softer: 8 })],
    wash(0.8),
    struck("sine", 1.5, { attack: 0.02, vibrato: 35 }),
    doubled("square", 1.25),
    [...held("noise", 0.2, { swell: 4 }), ...held("pulse", 0.2, { softer: 12 })],
    wash(0.2),
    [...hiss(1.4, 0), ...struck("sine", 0.8, { softer: 8 })],
  ],
};

export const PROGRAMS: readonly Layer[][] = Object.values(FAMILIES).flat();
