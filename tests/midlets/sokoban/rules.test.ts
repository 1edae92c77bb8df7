import fc from "fast-check";
import { expect, test } from "vitest";
import { Draft } from "../../../midlets/sokoban/rules/Draft.ts";
import { Game } from "../../../midlets/sokoban/rules/Game.ts";
import { CRATE, DIRECTIONS, GOAL, NOWHERE, WALL } from "../../../midlets/sokoban/rules/Level.ts";
import { PLAYER, toXsb } from "../../../midlets/sokoban/rules/notation.ts";
import { readLevels } from "../../../midlets/sokoban/rules/readLevels.ts";

const gameOf = (text) => new Game(readLevels(text)[0]);

test("144 digits are a 12×12 grid, row by row", () => {
  const [level] = readLevels("012345".padEnd(12, "0") + "1".padEnd(132, "0"));
  expect([level.width, level.height, level.player]).toEqual([12, 12, 4]);
  expect([...level.cells.slice(0, 6)]).toEqual([0, WALL, CRATE, GOAL, 0, CRATE | GOAL]);
  expect(level.has(level.cellAt(0, 1), WALL)).toBe(true);
});

test("the player faces down at first, and turns even when blocked", () => {
  const game = gameOf("#@$.");
  expect(game.facing).toBe("down");
  expect([game.move("left"), game.facing, game.moves]).toEqual(["blocked", "left", 0]);
});

test.each([
  ["pushes one crate", "@$-.", "-@$."],
  ["never pushes two", "@$$..", "@$$.."],
  ["never pushes into a wall", ".@$#", ".@$#"],
  ["never pushes off the grid", ".@$\n---", ".@$\n---"],
  ["never walks off the grid", ".$@\n---", ".$@\n---"],
  ["pushes a crate off a goal", "@*-$.", "-+$$."],
])("the player %s", (_, before, after) => {
  const game = gameOf(before);
  game.move("right");
  expect(toXsb(game.level)).toBe(after);
});

test("a level is won when no goal is uncovered, even with a crate to spare", () => {
  const game = gameOf("$.$@$.");
  game.move("right");
  expect(game.level.isSolved).toBe(false);
  for (const way of ["left", "left"]) game.move(way);
  expect([game.level.isSolved, game.moves, game.pushes]).toEqual([true, 3, 2]);
});

test("undo takes any walk back to the start", () => {
  const text = "-----\n-$#$-\n-*@--\n.-$-.";
  const property = fc.property(fc.array(fc.constantFrom(...DIRECTIONS), { size: "large", maxLength: 60 }), (ways) => {
    const game = gameOf(text);
    for (const way of ways) game.move(way);
    while (game.undo());
    expect([toXsb(game.level), game.moves, game.pushes]).toEqual([text, 0, 0]);
  });
  fc.assert(property, { seed: 1 });
});

test("in the editor a crate may lie on a goal, and there is one player only", () => {
  const draft = new Draft();
  const paint = (piece, cursor) => Object.assign(draft, { piece, cursor }).beginStroke();
  paint(GOAL, 0);
  paint(CRATE, 0);
  paint(PLAYER, 1);
  paint(PLAYER, 2);
  expect(toXsb(draft.level).slice(0, 4)).toBe("*-@-");
  paint(CRATE, 0);
  paint(WALL, 2);
  expect([toXsb(draft.level).slice(0, 4), draft.level.player]).toEqual([".-#-", NOWHERE]);
});
