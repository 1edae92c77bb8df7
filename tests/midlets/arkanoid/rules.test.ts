import { Random } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BONUS_KINDS, Bonus, randomBonusKind } from "../../../midlets/arkanoid/rules/Bonus.ts";
import { BRICK_KINDS, Brick } from "../../../midlets/arkanoid/rules/Brick.ts";
import { Game } from "../../../midlets/arkanoid/rules/Game.ts";
import { chase } from "./player.ts";

const newGame = (seed = 1) => new Game(new Random(seed));

/** A game whose ball is in flight at a given pixel. */
function inFlight(x, y, heading) {
  const game = newGame();
  game.launch();
  Object.assign(game.ball, { x: x * 1000, y: y * 1000, heading });
  return game;
}

function run(game, ticks, direction = 0) {
  for (let tick = 0; tick < ticks; tick++) game.tick(direction);
}

function collect(game, kind) {
  game.bonuses.push(new Bonus(BONUS_KINDS[kind], game.racketX, 120));
  game.tick(0);
}

describe("the racket", () => {
  test("starts at x 50, 20 wide, and moves 2 px a tick while steered", () => {
    const game = newGame();
    expect([game.racketX, game.racketWidth]).toEqual([50, 20]);
    run(game, 3, 1);
    run(game, 5, 0);
    expect(game.racketX).toBe(56);
  });

  test("stays inside the field, even when it grows against a wall", () => {
    const game = newGame();
    run(game, 50, -1);
    expect(game.racketX).toBe(10);
    game.launch();
    collect(game, 0);
    expect(game.racketX).toBe(20);
  });

  test("tilts the ball further the further out it lands", () => {
    const headings = [38, 44, 56, 62].map((x) => {
      const game = inFlight(x, 120, 0);
      game.tick(0);
      return game.ball.heading;
    });
    expect(headings).toEqual(headings.toSorted((a, b) => b - a));
    expect(headings.map((heading) => heading > 180)).toEqual([true, true, false, false]);
    expect(headings[0] - headings[3]).toBeGreaterThan(60);
  });
});

describe("the ball", () => {
  test("waits at x 50, y 122 until it is launched", () => {
    const game = newGame();
    run(game, 100);
    expect([game.ball.x, game.ball.y]).toEqual([50_000, 122_000]);
    game.launch();
    game.tick(0);
    expect(game.ball.y).toBeLessThan(120_000);
  });

  test("comes back to the racket after a launch, so a newcomer has time to look", () => {
    for (let seed = 0; seed < 50; seed++) {
      const game = newGame(seed * 7919);
      game.launch();
      const events = Array.from({ length: 22 }, () => game.tick(0)).flat();
      expect(events.map(({ type }) => type)).toContain("racket");
    }
  });

  test.each([2, 3, 4])("covers %i px a tick at that speed", (speed) => {
    const game = inFlight(20, 115, 150);
    game.ball.speed = speed;
    game.tick(0);
    expect([game.ball.x, game.ball.y]).toEqual([20_000 + 500 * speed, 115_000 - 866 * speed]);
  });

  test("keeps a heading that is nearly flat", () => {
    const game = inFlight(20, 110, 91);
    game.tick(0);
    expect(game.ball.y).toBeLessThan(110_000);
  });

  test.each([
    ["left", 4, 110, 240, 120],
    ["right", 96, 110, 120, 240],
    ["top", 50, 24, 150, 30],
  ])("is mirrored by the %s wall", (_, x, y, before, after) => {
    const game = inFlight(x, y, before);
    game.tick(0);
    expect(game.ball.heading).toBe(after);
  });
});

describe("the bricks", () => {
  test("stand 5 by 5, 3 px apart, from y 30", () => {
    const places = [30, 43, 56, 69, 82].flatMap((y) => [4, 23, 42, 61, 80].map((x) => [x, y]));
    expect(newGame().bricks.map(({ x, y }) => [x, y])).toEqual(places);
  });

  test.each([
    ["R", 0xff0000, 5],
    ["G", 0x00ff00, 7],
    ["B", 0x0000ff, 10],
  ])("%s has its colour and points, and the last one wins", (letter, color, points) => {
    const game = inFlight(50, 96, 180);
    game.bricks = [new Brick(2, 4, BRICK_KINDS[letter], null)];
    game.tick(0);
    expect([BRICK_KINDS[letter].color, game.score, game.state]).toEqual([color, points, "won"]);
  });
});

describe("a bonus", () => {
  test("is of kind abs(nextInt() % 7)", () => {
    const kinds = [0, 13, -13, -7, -2147483648].map((value) => randomBonusKind({ nextInt: () => value }));
    expect(kinds.map((kind) => BONUS_KINDS.indexOf(kind))).toEqual([0, 6, 6, 0, 2]);
  });

  test("has its letter and colour", () => {
    expect(BONUS_KINDS.map(({ letter }) => letter).join("")).toBe("LHNFSNE");
    const colors = [0xffffff, 0xff00ff, 0x20ff10, 0xffff00, 0x1ffff2, 0xa0ff22, 0x00ff00];
    expect(BONUS_KINDS.map(({ color }) => color)).toEqual(colors);
  });

  test("leaves its brick, falls 1 px a tick and vanishes past y 145", () => {
    const game = inFlight(12, 96, 180);
    game.bricks[20] = new Brick(0, 4, BRICK_KINDS.R, BONUS_KINDS[0]);
    game.tick(0);
    game.ball.speed = 0;
    expect(game.bonuses).toMatchObject([{ x: 12, y: 83 }]);
    run(game, 62);
    expect(game.bonuses).toMatchObject([{ y: 145 }]);
    game.tick(0);
    expect([game.bonuses, game.racketWidth]).toEqual([[], 20]);
  });

  test.each([
    [[0], 40, 3],
    [[0, 0], 40, 3],
    [[1], 10, 3],
    [[1, 2], 20, 3],
    [[3], 20, 4],
    [[4], 20, 2],
    [[4, 5], 20, 3],
  ])("of kinds %j gives a racket of %i and a speed of %i", (kinds, width, speed) => {
    const game = inFlight(50, 110, 100);
    for (const kind of kinds) collect(game, kind);
    expect([game.racketWidth, game.ball.speed, game.bonuses]).toEqual([width, speed, []]);
  });

  test("of kind 6 ends the level", () => {
    const game = inFlight(50, 110, 100);
    collect(game, 6);
    expect(game.state).toBe("won");
  });
});

describe("lives and levels", () => {
  test("a miss resets racket, size, ball and speed, and removes falling bonuses", () => {
    const game = inFlight(5, 141, 0);
    Object.assign(game, { racketX: 70, racketWidth: 40, bonuses: [new Bonus(BONUS_KINDS[0], 10, 50)] });
    game.ball.speed = 4;
    game.tick(0);
    const ball = { x: 50_000, y: 122_000, speed: 3 };
    expect(game).toMatchObject({ lives: 2, state: "serving", racketX: 50, racketWidth: 20, bonuses: [], ball });
  });

  test("the third miss loses the game", () => {
    const game = newGame();
    const states = [1, 2, 3].map(() => {
      game.launch();
      Object.assign(game.ball, { x: 5000, y: 141_000, heading: 0 });
      game.tick(0);
      return game.state;
    });
    expect(states).toEqual(["serving", "serving", "lost"]);
  });
});

describe("over many seeds", () => {
  const gap = (low, value, size) => Math.max(low * 1000 - value, 0, value - (low + size) * 1000);
  const distance = (ball, brick) => Math.hypot(gap(brick.x, ball.x, 16), gap(brick.y, ball.y, 10));

  /** Returns the first thing that goes wrong, if anything does. */
  function faultIn(game, steer) {
    let stillFor = 0;
    for (let tick = 0; game.state !== "won" && game.state !== "lost"; tick++) {
      if (tick > 30_000) return "it loops for ever";
      game.launch();
      const { ball, bricks } = game;
      const from = { ...ball };
      game.tick(steer(game, tick));
      if (ball.x < 3000 || ball.x > 97_000 || ball.y < 23_000 || ball.y > 143_000) return "it left the field";
      // A tick covers 4 px at most, so a ball that is never inside a brick cannot have passed through one.
      if (Math.hypot(ball.x - from.x, ball.y - from.y) > from.speed * 1001) return "it jumped";
      if (game.bricks.some((brick) => distance(ball, brick) < 3000)) return "it is inside a brick";
      const broken = bricks.filter((brick) => !game.bricks.includes(brick));
      if (broken.some((brick) => distance(ball, brick) > 7100)) return "it broke a brick from afar";
      stillFor = ball.y === from.y ? stillFor + 1 : 0;
      if (stillFor > 3) return "it is stuck";
    }
    return null;
  }

  const players = {
    skilled: chase,
    idle: () => 0,
    restless: (_, tick) => ((tick >> 4) % 3) - 1,
    // A racket as wide as the field never misses and never moves: the surest way into a loop.
    unbeatable: (game) => {
      game.racketWidth = 100;
      return 0;
    },
  };

  test.each(Object.keys(players))("the ball of a player who is %s never escapes, sticks, loops or tunnels", (name) => {
    const property = fc.property(fc.integer(), fc.integer({ min: 1, max: 8 }), (seed, level) => {
      const game = newGame(seed);
      while (game.level < level) game.nextLevel();
      expect(faultIn(game, players[name])).toBeNull();
    });
    fc.assert(property, { seed: 2006, numRuns: 150 });
  });
});
