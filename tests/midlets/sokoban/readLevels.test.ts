import fc from "fast-check";
import { expect, test } from "vitest";
import { findFlaw } from "../../../midlets/sokoban/rules/findFlaw.ts";
import { CRATE, GOAL, Level, WALL } from "../../../midlets/sokoban/rules/Level.ts";
import { toDigits, toXsb } from "../../../midlets/sokoban/rules/notation.ts";
import { LevelError, MAX_TEXT, readLevels } from "../../../midlets/sokoban/rules/readLevels.ts";

const ROOM = " ####\n## .#\n#@$ #\n#####";
const DIGITS = toDigits(readLevels(ROOM)[0]);
const read = (text) => readLevels(text).map(toXsb);

test.each([
  ["a BOM and CRLF", `\ufeff${ROOM.replaceAll("\n", "\r\n")}\r\n`],
  ["titles and comments", `; set\n-----\nLevel #1\n1.\n${ROOM.replace("\n", " ; top\n; aside\n")}\nDate: 2006-10-12`],
  ["a blank line after each row", ROOM.replaceAll("\n", "\n\n")],
  ["dashes", ROOM.replaceAll(" ", "-")],
  ["underscores", ROOM.replaceAll(" ", "_")],
  ["no-break spaces", ROOM.replaceAll(" ", "\u00a0")],
  ["indentation and stray spaces", `\t  ${ROOM.replaceAll("\n", "  \n\t  ")}`],
  ["digits under a title", `Level 1\n  ${DIGITS} ; easy\r\n`],
  ["digits in rows", DIGITS.replace(/.{12}/g, "$&\n").replace(/\d/g, "$& ")],
  ["digits wrapped by a mail program", DIGITS.replace(/.{70}/g, "$&\n")],
])("%s changes nothing", (_, text) => expect(read(text)).toEqual([ROOM]));

test("a text may hold several levels, in either form", () => {
  expect(read(`${ROOM}\n\n${ROOM}\nThird\n${DIGITS}\n${DIGITS}\n@$.`)).toEqual([ROOM, ROOM, ROOM, ROOM, "@$."]);
});

test.each([
  ["Title\n\n", "No level here"],
  [`${ROOM}\n\n${ROOM.replace("@", " ")}`, "Line 6: The level has no player."],
  [`${ROOM.replace("@", " ")}\n\n${ROOM}`, "Line 1: The level has no player."],
  [ROOM.replace("$ ", "$@"), "Line 3: A level has only one player."],
  [ROOM.replace(".", " "), "Line 1: The level has no goal."],
  [ROOM.replace("$", "."), "Line 1: Too few crates in reach: 0 of 2."],
  [ROOM.replace("$", "x"), 'Line 3: "x" is not one of'],
  ["@$-\n###\n-.-", "Line 3: A goal is walled off"],
  ["@*", "Line 1: Every goal is covered already."],
  [`\n${DIGITS.slice(1)}\n${DIGITS}`, "Line 2: A level has 144 digits, not 143."],
  [DIGITS.replace("1", "7"), 'Line 1: "7" is not a digit from 0 to 5.'],
  [DIGITS.replace("0", "O"), 'Line 1: "O" is not a digit from 0 to 5.'],
  [`@$.\n${"#".repeat(33)}`, "Line 2: A row has at most 32 cells."],
  [`@$.${"\n#".repeat(32)}`, "Line 33: A level has at most 32 rows."],
  [" ".repeat(MAX_TEXT + 1), "over 12000 characters"],
])("fault %# is refused with its line and reason", (text, message) => {
  expect(() => readLevels(text)).toThrow(message);
});

const validLevels = fc
  .tuple(fc.integer({ min: 3, max: 14 }), fc.integer({ min: 1, max: 14 }))
  .chain(([width, height]) => {
    const size = width * height;
    const piece = fc.constantFrom(0, 0, 0, WALL, CRATE, CRATE, GOAL, CRATE | GOAL);
    return fc.tuple(fc.array(piece, { minLength: size, maxLength: size }), fc.nat(size - 1)).map(([cells, player]) => {
      const level = Object.assign(new Level(width, height), { player });
      level.cells.set(cells);
      level.cells[player] &= GOAL;
      return level;
    });
  })
  .filter((level) => !findFlaw(level));

test("any valid level survives being copied out and pasted in untidily", () => {
  const habits = [fc.constantFrom("\n", "\r\n", "\r", " \n", " ; note\n"), fc.constantFrom("", "    ", "\t")];
  const property = fc.property(validLevels, ...habits, (level, lineEnd, indent) => {
    const text = toXsb(level);
    expect(read(`\ufeffMy level\n\n${indent}${text.replaceAll("\n", lineEnd + indent)}\n`)).toEqual([text]);
    const digits = toDigits(level);
    if (digits) expect(read(indent + digits + lineEnd)).toEqual([text]);
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});

test("any text gives valid levels or a LevelError", () => {
  const unit = fc.constantFrom(..."####  @$$..*+-_;x\n\n\r\t0é😀", ROOM, DIGITS, "000000000000");
  const property = fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (text) => {
    try {
      return readLevels(text).every((level) => !findFlaw(level));
    } catch (error) {
      return error instanceof LevelError;
    }
  });
  expect(fc.check(property, { seed: 3, numRuns: 500 }).counterexample).toBeNull();
});
