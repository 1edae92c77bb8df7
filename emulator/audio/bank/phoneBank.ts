import {
  BasicInstrument,
  BasicPreset,
  type BasicSample,
  BasicSoundBank,
  type BasicZone,
  EmptySample,
  GeneratorTypes,
} from "spessasynth_core";
import { DRUM_RATE, DRUMS, sampleOf } from "./drums.ts";
import { type Layer, PROGRAMS } from "./programs.ts";
import { CYCLE_LENGTH, cycleOf, noiseOf, type Wave } from "./waves.ts";

type Generators = Partial<Record<keyof typeof GeneratorTypes, number>>;
type KeyZone = { min: number; max: number; sample: BasicSample };

const CONCERT_A = { key: 69, hertz: 440 };
/** Higher keys get waves with fewer harmonics, so that none folds back below the top of the spectrum. */
const SPLITS = [0, 60, 72, 84, 96, 108, 128];
const HIGHEST_HERTZ = 15000;
/** The synthesiser heeds only 0.4 of an attenuation in centibels, as the first SoundFont cards did. */
const STEPS_IN_A_DECIBEL = 25;

const cents = (ratio: number) => Math.round(1200 * Math.log2(ratio));
const centsOfHertz = (hertz: number) => cents(hertz / 8.176);

/** A General MIDI bank in the manner of a phone's sound chip: layered single-cycle waves, and synthetic drums. */
export function phoneBank(): BasicSoundBank {
  const bank = new BasicSoundBank();
  const waves = new Map<Layer["wave"], KeyZone[]>([["noise", [noiseZone()]]]);
  const zonesOf = (wave: Layer["wave"]) => {
    const zones = waves.get(wave) ?? waveZones(wave as Wave);
    waves.set(wave, zones);
    return zones;
  };
  const melodic = PROGRAMS.map((layers, program) => {
    const instrument = new BasicInstrument();
    for (const layer of layers) for (const zone of zonesOf(layer.wave)) addZone(instrument, zone, generatorsOf(layer));
    return Object.assign(presetOf(bank, instrument), { name: `Program ${program}`, program });
  });
  bank.addCompletePresets([...melodic, Object.assign(presetOf(bank, drumKit()), { name: "Drums", isGMGSDrum: true })]);
  bank.flush();
  return bank;
}

function generatorsOf({ wave, attack, decay, sustain, release, softer = 0, ratio = 1, vibrato, swell }: Layer) {
  const generators: Generators = {
    sampleModes: 1,
    attackVolEnv: cents(attack),
    decayVolEnv: cents(decay),
    sustainVolEnv: sustain * 10,
    releaseVolEnv: cents(release),
    initialAttenuation: softer * STEPS_IN_A_DECIBEL,
    coarseTune: Math.trunc(cents(ratio) / 100),
    fineTune: cents(ratio) % 100,
    // High notes die sooner.
    keyNumToVolEnvDecay: 25,
  };
  if (wave === "noise") generators.scaleTuning = 30;
  if (vibrato)
    Object.assign(generators, { vibLfoToPitch: vibrato, freqVibLFO: centsOfHertz(5.5), delayVibLFO: cents(0.2) });
  if (swell)
    Object.assign(generators, {
      initialFilterFc: centsOfHertz(500),
      modEnvToFilterFc: cents(14),
      attackModEnv: cents(swell),
      releaseModEnv: cents(2),
    });
  return generators;
}

function waveZones(wave: Wave): KeyZone[] {
  return SPLITS.slice(1).map((above, index) => {
    const topHertz = CONCERT_A.hertz * 2 ** ((above - 1 - CONCERT_A.key) / 12);
    const cycle = cycleOf(wave, Math.max(1, Math.floor(HIGHEST_HERTZ / topHertz)));
    // Interpolation reads on both sides of the loop.
    const sample = sampleFrom(Float32Array.of(...cycle, ...cycle, ...cycle), CONCERT_A.hertz * CYCLE_LENGTH);
    Object.assign(sample, { loopStart: CYCLE_LENGTH, loopEnd: 2 * CYCLE_LENGTH });
    return { min: SPLITS[index], max: above - 1, sample };
  });
}

function noiseZone(): KeyZone {
  const rate = 16000;
  const noise = noiseOf(rate + 8).map((value) => value * 0.7);
  return { min: 0, max: 127, sample: Object.assign(sampleFrom(noise, rate), { loopEnd: rate }) };
}

function drumKit(): BasicInstrument {
  const kit = new BasicInstrument();
  for (const [name, drum] of Object.entries(DRUMS)) {
    const key = Number(name);
    const isBright = (drum.tones?.[0] ?? Number.POSITIVE_INFINITY) > 500;
    addZone(
      kit,
      { min: key, max: key, sample: sampleFrom(sampleOf(drum), DRUM_RATE, key) },
      // A drum rings on after its key is released.
      {
        releaseVolEnv: cents(30),
        exclusiveClass: drum.group ?? 0,
        initialAttenuation: isBright ? 4 * STEPS_IN_A_DECIBEL : 0,
      },
    );
  }
  return kit;
}

function sampleFrom(data: Float32Array, sampleRate: number, originalKey = CONCERT_A.key): BasicSample {
  const sample = Object.assign(new EmptySample(), { originalKey });
  sample.setAudioData(data, sampleRate);
  return sample;
}

function addZone(instrument: BasicInstrument, { min, max, sample }: KeyZone, generators: Generators): void {
  const zone: BasicZone = instrument.createZone(sample);
  zone.keyRange = { min, max };
  for (const [name, value] of Object.entries(generators))
    zone.setGenerator(GeneratorTypes[name as keyof Generators], value);
}

function presetOf(bank: BasicSoundBank, instrument: BasicInstrument): BasicPreset {
  const preset = new BasicPreset(bank);
  preset.createZone(instrument);
  return preset;
}
