import { saveRecordAs } from "../../../../kernel/forms.ts";

/** Characters with room before and after them, so that an edit near either end moves few of them. */
export interface CharRun {
  chars: Uint16Array;
  start: number;
  length: number;
}

export function runOf(text: string): CharRun {
  const run = { chars: new Uint16Array(text.length), start: 0, length: 0 };
  splice(run, 0, 0, text);
  return run;
}

/** Puts `text` in the place of the characters from `begin` to `end`. */
export function splice(run: CharRun, begin: number, end: number, text: string): void {
  const growth = text.length - (end - begin);
  const movesHead = begin < run.length - end;
  if (growth > (movesHead ? run.start : run.chars.length - run.start - run.length)) makeRoom(run, growth);
  const { chars, start, length } = run;
  if (growth !== 0 && movesHead) {
    chars.copyWithin(start - growth, start, start + begin);
    run.start -= growth;
  } else if (growth !== 0 && end < length) chars.copyWithin(start + end + growth, start + end, start + length);
  run.length += growth;
  for (let at = 0; at < text.length; at++) chars[run.start + begin + at] = text.charCodeAt(at);
}

function makeRoom(run: CharRun, growth: number): void {
  const room = growth + (run.length >> 2);
  const chars = new Uint16Array(run.length + 2 * room);
  chars.set(run.chars.subarray(run.start, run.start + run.length), room);
  run.chars = chars;
  run.start = room;
}

saveRecordAs<CharRun>("CharRun", {
  version: 1,
  fields: { chars: "Uint16Array", start: "count", length: "count" },
  check: ({ chars, start, length }) => start + length <= chars.length,
});
