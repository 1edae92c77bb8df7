import type { Device } from "../../api/midp/device/Device.ts";

/** Something for a player to try: key script words without their times, such as `down` and `command=Play`. */
export interface Move {
  readonly words: readonly string[];
  /** How long to watch after the last word. */
  readonly watchMs: number;
}

export const GAP_MS = 400;
const HOLD_MS = 150;
const WATCH_MS = 900;
const MOST_COMMANDS = 6;

export const pressing = (...words: string[]): Move => ({ words, watchMs: WATCH_MS });
export const waiting = (watchMs: number): Move => ({ words: [], watchMs });

const down = (rows: number, key: string) => pressing(...Array<string>(rows).fill("down"), key);

/** In the order in which they tend to get a player further. */
export function movesOn({ screen }: Device, commandLabels: readonly string[]): Move[] {
  const commands = commandLabels.slice(0, MOST_COMMANDS).map((label) => `command=${encode(label)}`);
  const [choose = "soft1"] = commands;
  const thirds = (length: number) => [3, 1, 5].map((sixths) => Math.floor((length * sixths) / 6));
  const taps = screen.touch ? thirds(screen.width).flatMap((x) => thirds(screen.height).map((y) => `${x},${y}`)) : [];
  return [
    pressing("fire"),
    ...commands.map((command) => pressing(command)),
    waiting(3000),
    ...(commands.length === 0 ? [pressing("soft1"), pressing("soft2")] : []),
    pressing("5"),
    ...taps.map((tap) => pressing(tap)),
    down(1, "fire"),
    pressing("fire", "fire", "fire", "fire"),
    waiting(8000),
    down(1, choose),
    down(2, "fire"),
    pressing("right", "fire"),
    pressing("up", "fire"),
    pressing("text=Ada", choose),
    down(3, "fire"),
    pressing("8", "5"),
    ...["1", "0", "*", "#"].map((key) => pressing(key)),
  ];
}

/** A label may have half of a surrogate pair, which cannot be encoded. */
const encode = (label: string) => encodeURIComponent(label.replace(/\p{Cs}/gu, ""));

/** The script of a move that begins at `time`, and when it is over. */
export function scriptOf({ words, watchMs }: Move, time: number): { script: string[]; end: number } {
  const isKey = (word: string) => !/=|^call$|^hangup$/.test(word);
  const script = words.map((word, index) => `${time + index * GAP_MS}:${word}${isKey(word) ? `+${HOLD_MS}` : ""}`);
  return { script, end: time + Math.max(0, words.length - 1) * GAP_MS + watchMs };
}
