import { BadSound } from "../../../audio/probe/BadSound.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { REST, Tune } from "./Tune.ts";

const MOST_BYTES = 65_536;
const MOST_STEPS = 30_000;
const SEMITONES = "c d ef g a b";
const STRETCHES: Record<string, number> = { "": 1, ".": 3 / 2, ":": 7 / 4, ";": 2 / 3 };
/** How much of its length a note sounds, in the natural, continuous and staccato styles. */
const STYLES = [20 / 21, 1, 1 / 2];
const LOUDEST = 15;
/** Switches for the lights and the motor come first, lest their letters be taken for notes. */
const STEP = /(?:led|vibe|back)o(?:n|ff)|\*[0-8]|[#&]?[a-gr][0-5][.:;]?|v(?:[+-]|\d+)/g;
const REPEAT = /\(([^()@]*)@(\d+)(v[+-])?\)/;

const textOf = (bytes: Uint8Array) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const isIMelody = (bytes: Uint8Array) => /^(\xef\xbb\xbf)?\s*BEGIN:IMELODY/i.test(textOf(bytes.subarray(0, 32)));

/** Turns iMelody 1.2 into MIDI. What it does not understand it passes over, as phones did. Throws `BadSound`. */
export function iMelodyClip(bytes: Uint8Array): Clip {
  if (bytes.length > MOST_BYTES) throw new BadSound("an iMelody is limited to 64 KB");
  const text = textOf(bytes).toLowerCase();
  const melody = /^[ \t]*melody:(.*)/ms.exec(text)?.[1].split("end:imelody")[0].replace(/\s/g, "");
  if (melody === undefined) throw new BadSound("the iMelody has no MELODY");
  const field = (name: string, usual: number) =>
    Number(new RegExp(`^[ \\t]*${name}:[ sv]*(\\d+)`, "m").exec(text)?.[1] ?? usual);
  const wholeMs = 240_000 / Math.max(25, Math.min(field("beat", 120), 900));
  const sounding = STYLES[field("style", 0)] ?? STYLES[0];

  const tune = new Tune();
  let [octave, volume] = [4, 0];
  const setVolume = (level: number) => {
    volume = Math.max(0, Math.min(level, LOUDEST));
    // The usual level of 7 is to be well heard.
    tune.setVolume(Math.round(100 * Math.sqrt(volume / LOUDEST)));
  };
  setVolume(field("volume", 7));
  for (const step of stepsOf(melody)) {
    const [, accidental, letter, length, stretch] = /^([#&]?)([a-gr])(\d)(.?)$/.exec(step) ?? [];
    if (letter) {
      const ms = (wholeMs / (1 << Number(length))) * STRETCHES[stretch];
      // The A of octave 4 is 880 Hz.
      const key = 12 * (octave + 2) + SEMITONES.indexOf(letter) + (accidental === "#" ? 1 : accidental ? -1 : 0);
      tune.add(letter === "r" ? REST : Math.min(key, 127), ms * sounding);
      tune.add(REST, ms * (1 - sounding));
    } else if (step[0] === "*") octave = Number(step[1]);
    else if (/^v[+-]/.test(step)) setVolume(volume + Number(`${step[1]}1`));
    else if (/^v\d/.test(step)) setVolume(Number(step.slice(1)));
  }
  return tune.toClip();
}

/** With its repeats written out. An endless one plays once, since a clip has an end. */
function stepsOf(melody: string): string[] {
  const pieces = melody.split(REPEAT);
  const steps: string[] = [];
  const add = (passage: string, times: number) => {
    const once = passage.match(STEP) ?? [];
    if (steps.length + once.length * times > MOST_STEPS) {
      throw new BadSound(`the iMelody expands to more than ${MOST_STEPS} notes`);
    }
    for (let pass = 0; pass < times && once.length > 0; pass++) for (const step of once) steps.push(step);
  };
  for (let at = 0; at < pieces.length; at += 4) {
    const [plain, repeated = "", times, change = ""] = pieces.slice(at, at + 4);
    add(plain, 1);
    add(repeated + change, Number(times) || 1);
  }
  return steps;
}
