import { Random } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crawl, hatch, STATES } from "../../../midlets/caterpillar/rules/crawl.ts";
import { Game, WAVES } from "../../../midlets/caterpillar/rules/Game.ts";
import { Garden } from "../../../midlets/caterpillar/rules/Garden.ts";
import { CELL } from "../../../midlets/caterpillar/rules/Point.ts";
import { Spider } from "../../../midlets/caterpillar/rules/Spider.ts";

const IDLE = { dx: 0, dy: 0, stings: false };
const head = (column, row, state, previous = state) => [{ column, row, state, previous }];

/** Where a head is after each move in a garden of 5 by 4, and in what state. */
function route(start, moves, ...sprouts) {
  const garden = new Garden(5, 4);
  for (const [column, row] of sprouts) garden.plant(column, row);
  let body = start;
  return Array.from({ length: moves }, () => {
    body = crawl(body, garden);
    return `${body[0].column},${body[0].row} ${body[0].state}`;
  });
}

describe("the original", () => {
  test("has six states", () => {
    expect(Object.keys(STATES)).toEqual(["left", "right", "downLeft", "downRight", "upLeft", "upRight"]);
  });

  test("the head goes straight, cell by cell", () => {
    expect(route(head(1, 0, "right"), 2)).toEqual(["2,0 right", "3,0 right"]);
  });

  test("each segment takes the place of the one before it", () => {
    const garden = new Garden(5, 4);
    let body = hatch(garden, 3, 0, "right");
    for (let move = 0; move < 30; move++) {
      const before = body;
      body = crawl(body, garden);
      expect(body.slice(1)).toEqual(before.slice(0, 2));
    }
  });

  test("a wall turns it in two moves: one down, then one the opposite way", () => {
    expect(route(head(4, 0, "right"), 2)).toEqual(["4,1 downLeft", "3,1 left"]);
    expect(route(head(0, 0, "left"), 2)).toEqual(["0,1 downRight", "1,1 right"]);
  });

  test("a sprout turns it as a wall does, and a turn once begun is finished", () => {
    const turn = ["2,0 right", "2,1 downLeft", "1,1 left"];
    expect(route(head(1, 0, "right"), 3, [3, 0])).toEqual(turn);
    expect(route(head(1, 0, "right"), 3, [3, 0], [2, 1], [1, 1])).toEqual(turn);
  });

  test("at the bottom row it starts to climb, and remembers that along the next row", () => {
    const moves = ["4,2 upLeft", "3,2 left", "2,2 left", "2,1 upRight", "3,1 right"];
    expect(route(head(4, 3, "right", "downRight"), 5, [1, 2])).toEqual(moves);
  });

  test("at the top row it descends again", () => {
    const moves = ["4,0 upLeft", "3,0 left", "3,1 downRight", "4,1 right", "4,2 downLeft"];
    expect(route(head(4, 1, "right", "upRight"), 5, [2, 0])).toEqual(moves);
  });

  test("between a sprout and a wall it turns again, and stays in the garden", () => {
    expect(route(head(0, 0, "right"), 3, [1, 0])).toEqual(["0,1 downLeft", "0,2 downRight", "1,2 right"]);
  });
});

describe("ours", () => {
  function run(game, ticks, controls = IDLE) {
    return Array.from({ length: ticks }, () => game.tick(controls)).flat();
  }

  /** A game in play in a bare garden. */
  function bareGame() {
    const game = new Game(16, 14, new Random(1));
    game.garden.clear();
    run(game, 40);
    return game;
  }

  /** Lands a sting on a cell, in a tick in which no caterpillar changes cell. */
  function sting(game, column, row) {
    game.progress = CELL - 6 - game.wave;
    game.stings = [{ x: column * CELL, y: row * CELL + 24 }];
    game.tick(IDLE);
  }

  test("the bee keeps to the bottom three rows, at its own speed", () => {
    const game = bareGame();
    run(game, 1, { ...IDLE, dx: 500 });
    expect(game.bee.x).toBe(8 * CELL + 8);
    run(game, 50, { ...IDLE, dx: -500, dy: -500 });
    expect([game.bee.x, game.bee.y]).toEqual([0, 11 * CELL]);
  });

  test("a sprout wears away in three stings", () => {
    const game = bareGame();
    game.garden.plant(8, 9);
    const left = [1, 2, 3].map(() => {
      run(game, 1, { ...IDLE, stings: true });
      run(game, 10);
      return game.garden.strengthAt(8, 9);
    });
    expect([left, game.score]).toEqual([[2, 1, 0], 1]);
  });

  test("a stung segment becomes a sprout, which turns the new head behind it", () => {
    const game = bareGame();
    sting(game, 4, 0);
    expect([game.garden.strengthAt(4, 0), game.score]).toEqual([3, 10]);
    expect(game.caterpillars.map((body) => body.length)).toEqual([6, 3]);
    game.tick(IDLE);
    expect(game.caterpillars.map(([{ state }]) => state)).toEqual(["right", "downLeft"]);
  });

  test("a stung head scores more, and the next segment leads", () => {
    const game = bareGame();
    sting(game, 10, 0);
    expect([game.score, game.caterpillars.map((body) => body.length)]).toEqual([25, [9]]);
  });

  test("each wave is longer and faster, and the last one wins", () => {
    const game = bareGame();
    const waves = Array.from({ length: WAVES }, () => {
      game.tick(IDLE);
      const wave = [game.caterpillars.flat().length, game.progress];
      game.caterpillars = [head(3, 0, "right")];
      sting(game, 3, 0);
      run(game, 40);
      return wave;
    });
    expect(waves).toEqual(Array.from({ length: WAVES }, (_, index) => [10 + 2 * index, 6 + index]));
    expect([game.state, game.score]).toEqual(["won", WAVES * 25 + 3 * 200]);
  });

  test("a cleared wave gives back one lost life", () => {
    const game = Object.assign(bareGame(), { lives: 1, caterpillars: [head(3, 0, "right")] });
    sting(game, 3, 0);
    expect([game.wave, game.lives]).toEqual([2, 2]);
  });

  test("a bite costs a life, and what is left of the wave starts again from the top", () => {
    const game = bareGame();
    game.caterpillars = [head(8, 13, "right"), head(2, 5, "left")];
    run(game, 45);
    expect([game.lives, game.state]).toEqual([2, "ready"]);
    expect(game.caterpillars).toMatchObject([[{ row: 0 }, { row: 0 }]]);
  });

  test.each([
    [true, 3, 50],
    [false, 2, 0],
  ])("under a spider, stinging (%s) leaves %i lives and %i points", (stings, lives, score) => {
    const game = bareGame();
    game.spider = Object.assign(new Spider(game.bee.x, game.bee.y, 5), { y: 10 * CELL });
    run(game, 1, { ...IDLE, stings });
    run(game, 20);
    expect([game.lives, game.score]).toEqual([lives, score]);
  });

  test("in any garden, every caterpillar stays inside and in one piece", () => {
    const size = fc.tuple(fc.integer({ min: 15, max: 24 }), fc.integer({ min: 8, max: 20 }));
    const property = fc.property(fc.integer(), size, fc.nat(WAVES - 2), (seed, [columns, rows], skipped) => {
      const game = new Game(columns, rows, new Random(seed));
      game.wave += skipped;
      const isAstray = ({ column, row }, index, body) => {
        const gap = index === 0 ? 1 : Math.abs(column - body[index - 1].column) + Math.abs(row - body[index - 1].row);
        return column < 0 || column >= columns || row < 0 || row >= rows || gap !== 1;
      };
      for (let tick = 0; tick < 2000; tick++) {
        game.tick({ dx: ((tick >> 5) % 3) * 8 - 8, dy: 0, stings: true });
        if (game.caterpillars.some((body) => body.some(isAstray))) return false;
      }
      return true;
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });
});
