import { readFileSync } from "node:fs";
import { Random } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseArt } from "../../../emulator/tools/pixel-art.ts";
import { Game } from "../../../midlets/expanse/rules/Game.ts";
import { Missile } from "../../../midlets/expanse/rules/Missile.ts";
import { FRAMES } from "../../../midlets/expanse/rules/Ship.ts";
import { isWithin, Space, UNIT } from "../../../midlets/expanse/rules/Space.ts";
import { Sphere } from "../../../midlets/expanse/rules/Sphere.ts";
import { spawnWave } from "../../../midlets/expanse/rules/waves.ts";
import { fight } from "./player.ts";

const IDLE = { turn: 0, thrust: false, fire: false };
const at = (x, y) => ({ x: x * UNIT, y: y * UNIT });

/** The ship is at (100, 100), facing up. A still ember in the corner keeps the wave from ending. */
function arena(...spheres) {
  const game = new Game(new Space(200 * UNIT, 200 * UNIT), new Random(1));
  game.state = "fighting";
  game.ship.graceTicks = 0;
  game.spheres = [...spheres, ["ember", 10, 190]].map(([kind, x, y]) => new Sphere(game.space, at(x, y), kind));
  return game;
}

const run = (game, ticks, helm = {}) => Array.from({ length: ticks }, () => game.tick({ ...IDLE, ...helm })).flat();
const kinds = (game) => game.spheres.map((sphere) => sphere.kind);

describe("a tick", () => {
  test("moves everything before it checks collisions", () => {
    const game = arena(["ember", 111, 100]);
    game.spheres[0].velocity = at(-2, 0);
    expect(run(game, 1)).toEqual(["crash"]);
  });

  test("removes the dead only after the check, which skips nobody", () => {
    const game = arena(["ember", 10, 10], ["ember", 50, 50], ["ember", 150, 50]);
    game.spheres[0].state = "dead";
    game.missiles = [at(50, 42), at(150, 42)].map((point) => new Missile(game.space, point, 0, "red"));
    const lengths = [];
    game.ship.collides = () => lengths.push(game.spheres.length) < 0;
    expect(run(game, 1)).toEqual(["hit", "hit"]);
    expect([lengths, game.spheres.length]).toEqual([[4, 4], 3]);
  });
});

describe("circles", () => {
  test("collide when strictly nearer than the sum of their radii", () => {
    const game = arena(["ember", 106, 108]);
    expect(game.ship.collides(game.spheres[0])).toBe(false);
    game.spheres[0].x--;
    expect(game.ship.collides(game.spheres[0])).toBe(true);
  });

  test("collide across an edge", () => {
    const [a, b] = arena(["ember", 2, 50], ["ember", 198, 50]).spheres;
    expect(a.collides(b)).toBe(true);
  });

  test("are not fooled by a square that overflows", () => {
    expect(isWithin({ x: 65536, y: 0 }, UNIT)).toBe(false);
    const gap = fc.oneof(fc.integer({ min: -200_000, max: 200_000 }), fc.integer({ min: -9000, max: 9000 }));
    const agrees = (x, y, reach) => isWithin({ x, y }, reach) === x * x + y * y < reach * reach;
    fc.assert(fc.property(gap, gap, fc.nat(127 * UNIT), agrees), { seed: 1, numRuns: 1000 });
  });
});

describe("the ship", () => {
  test("has a circle inside its hull in every frame, and a nose outside it", () => {
    const art = new URL("../../../midlets/expanse/art/ship-medium.txt", import.meta.url);
    const { width, data } = parseArt(readFileSync(art, "utf8"), "ship");
    const cell = width / 6;
    const radius = arena().ship.radius / UNIT;
    for (let frame = 0; frame < FRAMES; frame++) {
      const isSolid = (degrees, distance) => {
        const x = (frame % 6) * cell + (cell >> 1) + Math.round(Math.sin((degrees * Math.PI) / 180) * distance);
        const y =
          Math.floor(frame / 6) * cell + (cell >> 1) + Math.round(Math.cos((degrees * Math.PI) / 180) * distance);
        return data[(y * width + x) * 4 + 3] > 0;
      };
      for (let degrees = 0; degrees < 360; degrees += 30) expect(isSolid(degrees, radius - 1)).toBe(true);
      expect([isSolid(frame * 10, 8), isSolid(frame * 10 + 180, 8)]).toEqual([true, false]);
    }
  });

  test("is safe from a sphere on its nose or wing", () => {
    expect(run(arena(["ember", 100, 88], ["ember", 111, 104]), 1)).toEqual([]);
  });

  test("turns a frame for a tap, then a frame a tick", () => {
    const game = arena();
    run(game, 3, { turn: 1 });
    expect(game.ship.heading).toBe(170);
    run(game, 18, { turn: 1 });
    expect(game.ship.heading).toBe(350);
  });

  test("thrusts where it faces, and drifts to rest", () => {
    const game = arena();
    run(game, 10, { thrust: true });
    run(game, 150);
    expect([game.ship.x, game.ship.velocity]).toEqual([100 * UNIT, at(0, 0)]);
    expect(game.ship.y).toBeLessThan(90 * UNIT);
  });

  test("flies to any picked point and stops there", () => {
    const arrives = (x, y) => {
      const game = arena();
      game.ship.graceTicks = 100;
      game.ship.destination = at(x, y);
      run(game, 70);
      return game.ship.destination === null && isWithin(game.space.offset(game.ship, at(x, y)), 3 * UNIT);
    };
    fc.assert(fc.property(fc.nat(199), fc.nat(199), arrives), { seed: 1 });
  });

  test("flips through its frames to a picked point, then fires at it once", () => {
    const game = arena(["ember", 180, 107]);
    game.ship.target = at(180, 107);
    expect([run(game, 1), game.ship.frame]).toEqual([[], 14]);
    expect(run(game, 30)).toEqual(["red", "hit"]);
  });
});

describe("missiles", () => {
  test("implode with the sphere that they hit, harmlessly, and then both are gone", () => {
    const game = arena(["ember", 100, 82]);
    run(game, 1, { fire: true });
    expect([game.spheres[0].state, game.missiles[0].state]).toEqual(["imploding", "imploding"]);
    expect([run(game, 5), game.missiles.length]).toEqual([[], 1]);
    run(game, 1);
    expect([game.spheres.length, game.missiles.length, game.score]).toEqual([1, 0, 100]);
  });

  test.each([
    ["red", 2, ["ember", "moon", "moon"]],
    ["blue", 5, ["ember"]],
  ])("a %s one has radius %i, and a giant leaves %j", (weapon, radius, left) => {
    const game = arena(["giant", 100, 50]);
    if (weapon === "blue") game.switchWeapon();
    run(game, 1, { fire: true });
    expect(game.missiles[0].radius).toBe(radius * UNIT);
    run(game, 20);
    expect(kinds(game)).toEqual(left);
  });
});

describe("the force field", () => {
  test("turns away a hunter that would wreck the ship", () => {
    const [bare, shielded] = [arena(["hunter", 140, 100]), arena(["hunter", 140, 100])];
    shielded.ship.field.toggle();
    expect([run(bare, 60), run(shielded, 60)]).toEqual([["crash"], ["bounce"]]);
    expect([bare.lives, shielded.lives]).toEqual([2, 3]);
  });

  test("drains until it falls, and must recharge before it rises again", () => {
    const game = arena();
    const { field } = game.ship;
    field.toggle();
    run(game, 100);
    field.toggle();
    expect([field.isUp, field.charge]).toEqual([false, 0]);
    run(game, 60);
    field.toggle();
    expect(field.isUp).toBe(true);
  });
});

describe.each([
  [176, 165],
  [192, 90],
])("on a field of %i×%i", (width, height) => {
  const space = new Space(width * UNIT, height * UNIT);

  test("a wave starts well clear of the ship", () => {
    const isClear = (x, y, wave) =>
      spawnWave(space, at(x, y), wave + 1, new Random(x)).every((s) => !isWithin(space.offset(at(x, y), s), 60 * UNIT));
    fc.assert(fc.property(fc.nat(width - 1), fc.nat(height - 1), fc.nat(7), isClear), { seed: 1 });
  });

  test("all eight waves can be won", () => {
    const endings = [1, 2, 3, 4, 5, 6].map((seed) => {
      const game = new Game(space, new Random(seed));
      for (let tick = 0; tick < 30_000 && !game.isOver; tick++) {
        const helm = fight(game);
        if (helm.field !== game.ship.field.isUp) game.ship.field.toggle();
        game.tick(helm);
      }
      return `${game.state} ${game.wave}`;
    });
    expect(endings).toContain("won 8");
  });
});
