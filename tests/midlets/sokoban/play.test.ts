import { Handset, loadSuite, MemoryStorage } from "candybar";
import { RecordStore, RecordStoreException } from "candybar/midp";
import { expect, test, vi } from "vitest";
import { toXsb } from "../../../midlets/sokoban/rules/notation.ts";
import { candybar } from "../../support/cli.ts";
import { monkey } from "../monkey.ts";
import { choose, fixture, launch, paste, press, sceneOf, walk } from "./player.ts";

const SOLUTIONS = fixture("solutions.txt").trim().split("\n");
const pushesIn = (solution) => solution.replace(/[a-z]/g, "").length;

test("the 20 levels are solved through the keypad, each with more pushes than the last", () => {
  const handset = launch();
  choose(handset, "Play");
  let previous = 0;
  for (const solution of SOLUTIONS) {
    const { game } = sceneOf(handset);
    walk(handset, solution);
    handset.advance(900);
    expect([sceneOf(handset).result.title, game.moves]).toEqual(["SOLVED!", solution.length]);
    expect(game.pushes).toBe(pushesIn(solution));
    expect(game.pushes).toBeGreaterThan(previous);
    previous = game.pushes;
    if (solution === SOLUTIONS.at(-1)) expect(sceneOf(handset).result.lines).toContain("All 20 done!");
    press(handset, "fire");
  }
  expect(handset.errors).toEqual([]);
});

test.each(["utf8", "utf16le"])("levels.txt keeps every level when a Windows editor has saved it as %s", (encoding) => {
  const suite = loadSuite("sokoban");
  const text = Buffer.from(suite.resources.get("levels.txt")).toString().replaceAll("\n", "\r\n");
  const handset = new Handset();
  const saved = Buffer.from(`\ufeff${text}`, encoding);
  handset.launch({ ...suite, resources: new Map(suite.resources).set("levels.txt", saved) });
  handset.advance(100);
  expect(handset.midlet.canvas.adventure.map(toXsb)).toEqual(launch().midlet.canvas.adventure.map(toXsb));
});

test("a result that the store refuses is said to be unsaved, and is stored with the next", () => {
  const storage = new MemoryStorage();
  const handset = launch({ storage });
  const solve = (solution) => {
    press(handset, "fire");
    walk(handset, solution);
    handset.advance(900);
    return sceneOf(handset).result.lines.at(-1);
  };
  const refusing = vi.spyOn(RecordStore.prototype, "addRecord").mockImplementation(() => {
    throw new RecordStoreException();
  });
  expect(solve(SOLUTIONS[0])).toBe("Not saved!");
  refusing.mockRestore();
  expect(solve(SOLUTIONS[1])).toBe("New best!");
  expect(launch({ storage }).midlet.canvas.nextLevel).toBe(2);
});

test("progress is kept, and a worse result does not replace the best", () => {
  const storage = new MemoryStorage();
  for (const [moves, verdict] of [
    ["rRR", "New best!"],
    ["rlrRR", "Best 2 pushes"],
  ]) {
    const handset = launch({ storage });
    choose(handset, "Levels");
    press(handset, verdict === "New best!" ? "fire" : "left fire");
    walk(handset, moves);
    handset.advance(900);
    expect(sceneOf(handset).result.lines).toContain(verdict);
  }
});

test("a held key repeats on a phone without key repeat, fire undoes, and the menu restarts", () => {
  const handset = launch({ device: "motorola-v600" });
  choose(handset, "My levels");
  paste(handset, "@--------------------$.");
  choose(handset, "Room 1", "Play");
  handset.press("right", 1000);
  const { moves } = sceneOf(handset).game;
  expect(moves).toBeGreaterThan(5);
  press(handset, "fire");
  expect(sceneOf(handset).game.moves).toBe(moves - 1);
  press(handset, "*");
  choose(handset, "Restart");
  expect(sceneOf(handset).game.moves).toBe(0);
});

test("a level wider than the screen scrolls with the player", () => {
  const handset = launch();
  choose(handset, "My levels");
  paste(handset, `@${"-".repeat(29)}$.`);
  choose(handset, "Room 1", "Play");
  const { board, game } = sceneOf(handset);
  for (let step = 0; step < 29; step++) {
    press(handset, "right");
    const { x, width } = board.boxOf(game.level.player);
    expect([x >= 0, x + width <= 176]).toEqual([true, true]);
  }
  expect(board.boxOf(0).x).toBeLessThan(0);
});

test("a tap walks to a cell, or pushes the crate beside the player", () => {
  const handset = launch({ device: "nokia-5800" });
  choose(handset, "Play");
  const { board, game } = sceneOf(handset);
  for (const column of [2, 3, 4]) {
    const { x, y } = board.boxOf(game.level.cellAt(column, 1));
    handset.play(`0:${handset.canvas.x + x + 4},${handset.canvas.y + y + 4}`, 300);
  }
  expect([game.level.isSolved, game.moves]).toEqual([true, 3]);
});

test.each(["nokia-3410", "nokia-5800", "sony-ericsson-t610"])("random input raises nothing on %s", (device) => {
  for (const opening of ["100:fire", "100:down 300:down 500:fire"]) {
    expect(monkey("sokoban", device, { opening, steps: 50 })).toEqual([]);
  }
});

test("the porting lab finds nothing on awkward phones", async () => {
  const { stdout } = await candybar(
    "port",
    "sokoban",
    "--devices",
    "nokia-3410,sony-ericsson-t610,nokia-6600,nokia-5800",
    "--json",
  );
  expect(JSON.parse(stdout).devices.map(({ findings }) => findings)).toEqual([[], [], [], []]);
}, 30_000);
