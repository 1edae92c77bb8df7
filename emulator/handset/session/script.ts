import { KEYS } from "../../api/midp/device/keys.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { didYouMean } from "../../kernel/didYouMean.ts";
import { PHONE_EVENTS, type TimedInput } from "./Input.ts";

/** How long a key stays down when a script does not say: long enough for a game that polls to see it. */
export const TAP_MS = 80;

export const DEFAULT_MS = 5000;
const AFTER_SCRIPT_MS = 1000;

/** Reads the words `TIME:KEY`, `TIME:KEY+HOLD`, `TIME:text=TEXT`, `TIME:command=LABEL` and `TIME:message@PORT=TEXT`. */
export function parseScript(script: string): TimedInput[] {
  const words = script.split(/\s+/).filter(Boolean).map(parseWord);
  words.sort((a, b) => a[0].time - b[0].time);
  return releaseBeforeNextPress(words)
    .flat()
    .sort((a, b) => a.time - b.time);
}

/** How long a script runs when no one says: until a second past its last input, and at least `DEFAULT_MS`. */
export function durationOf(script: readonly TimedInput[]): number {
  return Math.max(DEFAULT_MS, (script.at(-1)?.time ?? 0) + AFTER_SCRIPT_MS);
}

type Word = [TimedInput] | [press: TimedInput, release: TimedInput];

function parseWord(word: string): Word {
  const typed = /^(\d{1,10}):text=(.*)$/i.exec(word);
  if (typed) return [{ time: Number(typed[1]), input: { type: "text", text: decodeText(typed[2], word) } }];
  const chosen = /^(\d{1,10}):command=(.*)$/i.exec(word);
  if (chosen) return [{ time: Number(chosen[1]), input: { type: "command", label: decodeText(chosen[2], word) } }];
  const [, sent, port, text] = /^(\d{1,10}):message(?:@([\w.]+))?=(.*)$/i.exec(word) ?? [];
  if (sent)
    return [{ time: Number(sent), input: { type: "message", text: decodeText(text, word), ...(port && { port }) } }];

  const match = /^(\d{1,10}):([^+]+)(?:\+(\d{1,10}))?$/.exec(word.toLowerCase());
  if (!match) throw new BadInput(`"${word}" in the key script is not TIME:KEY or TIME:KEY+HOLD, such as 500:left+200`);
  const [, start, name, hold] = match;
  const time = Number(start);

  const event = PHONE_EVENTS.find((candidate) => candidate === name);
  if (event && hold) throw new BadInput(`"${word}" in the key script: ${event} cannot be held`);
  if (event) return [{ time, input: { type: event } }];

  const releaseTime = time + Number(hold ?? TAP_MS);
  if (/^\d{1,4},\d{1,4}$/.test(name)) {
    const [x, y] = name.split(",").map(Number);
    return [
      { time, input: { type: "pointerDown", x, y } },
      { time: releaseTime, input: { type: "pointerUp", x, y } },
    ];
  }

  const key = KEYS.find((candidate) => candidate === name);
  if (!key) {
    const names = [...KEYS, ...PHONE_EVENTS];
    throw new BadInput(`"${word}" in the key script names no key${didYouMean(name, names)}; use ${names.join(" ")}`);
  }
  return [
    { time, input: { type: "keyDown", key } },
    { time: releaseTime, input: { type: "keyUp", key } },
  ];
}

function decodeText(encoded: string, word: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    throw new BadInput(`"${word}" in the key script is not percent-encoded: write % as %25 and a space as %20`);
  }
}

/** A finger must come up before it presses the same key again, so every word is a press that counts. */
function releaseBeforeNextPress(words: Word[]): Word[] {
  const nextPress = new Map<string, number>();
  return words
    .toReversed()
    .map(([press, release]): Word => {
      if (!release) return [press];
      const target = "key" in press.input ? press.input.key : "screen";
      const time = Math.min(release.time, nextPress.get(target) ?? Infinity);
      nextPress.set(target, press.time);
      return [press, { ...release, time }];
    })
    .reverse();
}
