import fc from "fast-check";
import { expect, test } from "vitest";
import type { Handset } from "../../../emulator/handset/Handset.ts";
import { BadInput } from "../../../emulator/kernel/BadInput.ts";
import { captured, moments, playing, resumed } from "./moments.ts";

/** Set these to search further than the suite has time to. */
const SEED = Number(process.env.MUTATION_SEED ?? 1);
const EDITS = Number(process.env.MUTATION_EDITS ?? 30);

const RAW_ERROR = /\b(Type|Range|Reference|Syntax)Error\b|Cannot read prop|is not a function|is not iterable/;
const ODD_VALUES = [null, true, false, "", "x", 0, 1, -1, 0.5, 255, 70_000, 2 ** 31, -(2 ** 31), 1e300];
const ODD_TAGS = [
  ["undefined"],
  ["absent"],
  ["number", "NaN"],
  ["number", "Infinity"],
  ["long", "9"],
  ["long", "z"],
  [-1],
  {},
];

/**
 * One edit to one object. A third go to lists, which hold the frames' values. Otherwise each shape is as likely as the
 * next, so that the rare classes get their share.
 */
function edit(snapshot, dice: number[]) {
  const pick = (choices) => choices[(dice.pop() ?? 0) % choices.length];
  const objects = [...snapshot.objects];
  const indicesOf = (shape) => objects.flatMap((saved, index) => (saved[0] === shape ? [index] : []));
  const lists = snapshot.shapes.findIndex(({ type }) => type === "list");
  const shape = pick([lists, ...Array(2).fill(pick([...snapshot.shapes.keys()]))]);
  const index = pick(indicesOf(shape));
  const saved = [...objects[index]];
  const at = saved.length > 1 ? pick([...saved.keys()].slice(1)) : 1;
  const old = saved[at];
  const isReference = Array.isArray(old) && typeof old[0] === "number";
  const alike = () => {
    if (isReference) return [pick(indicesOf(objects[old[0]][0]))];
    return typeof old === "number"
      ? old + pick([1, -1, 7, 1000, -1000])
      : typeof old === "boolean"
        ? !old
        : pick(ODD_VALUES);
  };
  pick([
    () => saved.splice(at, 1, alike()),
    () => saved.splice(at, 1, alike()),
    () => saved.splice(at, 1, pick(ODD_VALUES)),
    () => saved.splice(at, 1, pick(ODD_TAGS)),
    () => saved.splice(at, 1, [pick([...objects.keys()])]),
    () => saved.splice(at, 1),
    () => saved.splice(at, 0, old ?? null),
    () => saved.splice(0, 1, pick([...snapshot.shapes.keys()])),
  ])();
  const change = `${snapshot.shapes[shape].type} ${JSON.stringify(objects[index])} became ${JSON.stringify(saved)}`;
  objects[index] = saved;
  return { edited: { ...snapshot, objects }, change };
}

/** "refused", "ran", or what went wrong. */
function outcomeOf({ suite, handset, keys, ms }, snapshot) {
  let copy: Handset;
  try {
    copy = resumed(suite, handset.profile, snapshot);
  } catch (error) {
    return error instanceof BadInput && !RAW_ERROR.test(error.message) ? "refused" : error.stack;
  }
  try {
    copy.lcd();
    for (const _ of playing(copy, keys, Math.min(ms, 3000)));
    copy.lcd();
    captured(suite, copy);
  } catch (error) {
    return error.stack;
  }
  return copy.errors.find(({ message }) => RAW_ERROR.test(message))?.stack ?? "ran";
}

test("a state whose objects were edited is refused in words, or runs with no error of JavaScript's", () => {
  const counts = { refused: 0, ran: 0 };
  const faults = [];
  for (const moment of moments()) {
    const snapshot = captured(moment.suite, moment.handset);
    const throws = fc.array(fc.noBias(fc.nat()), { minLength: 8, maxLength: 8 });
    for (const dice of fc.sample(throws, { seed: SEED + snapshot.objects.length, numRuns: EDITS })) {
      const { edited, change } = edit(snapshot, dice);
      const outcome = outcomeOf(moment, edited);
      if (outcome in counts) counts[outcome]++;
      else faults.push(`${moment.file}: ${change.slice(0, 400)}\n${outcome.split("\n").slice(0, 3).join("\n")}`);
    }
  }
  expect(faults.join("\n\n")).toBe("");
  expect(Math.min(counts.refused, counts.ran)).toBeGreaterThan(3 * EDITS);
}, 600_000);
