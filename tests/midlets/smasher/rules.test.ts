import { describe, expect, test } from "vitest";
import { Metronome } from "../../../midlets/smasher/Metronome.ts";
import { Animation, ATTACK, IDLE, WALK } from "../../../midlets/smasher/rules/Animation.ts";
import { TILE } from "../../../midlets/smasher/rules/Body.ts";
import { Game } from "../../../midlets/smasher/rules/Game.ts";
import { TOP_SPEED } from "../../../midlets/smasher/rules/Monster.ts";
import { TileMap } from "../../../midlets/smasher/rules/TileMap.ts";

/** Runs some ticks, and returns what `read` saw after each. */
function run(game, ticks, controls = {}, read = () => null) {
  return Array.from({ length: ticks }, () => {
    game.tick({ direction: 0, jump: false, attack: false, ...controls });
    return read(game.monster);
  });
}

/** These rows on a floor, with the monster settled. */
function gameOn(...rows) {
  const game = new Game(new TileMap([...rows, "#".repeat(rows[0].length)].join("\n"), "level"));
  run(game, 1);
  return game;
}

const smash = (game) => [run(game, 1, { attack: true }), run(game, 30)];
const speed = (monster) => (0.4 * monster.speedX) / TOP_SPEED;

describe("the course's rules", () => {
  test("the sheet's rows are idle, walk and attack", () => {
    expect([IDLE, WALK, ATTACK].map(({ row }) => row)).toEqual([0, 1, 2]);
  });

  test.each([
    ["idle is one still frame", IDLE, "0".repeat(40), -1],
    ["a walk is six frames of six ticks", WALK, "0000001111112222223333334444445555550000", 36],
    ["an attack is six frames of five ticks", ATTACK, "0000011111222223333344444555550000011111", 30],
  ])("%s, and knows when it has played once", (_, action, frames, playedAt) => {
    const animation = new Animation(action);
    const seen = Array.from({ length: 40 }, () => {
      const { frame, hasPlayedOnce } = animation;
      animation.tick();
      return { frame, hasPlayedOnce };
    });
    expect(seen.map(({ frame }) => frame).join("")).toBe(frames);
    expect(seen.findIndex(({ hasPlayedOnce }) => hasPlayedOnce)).toBe(playedAt);
  });

  test("he gains 0.2 a tick up to 0.4, and brakes by 0.4", () => {
    const game = gameOn("...@....P");
    expect(run(game, 3, { direction: 1 }, speed)).toEqual([0.2, 0.4, 0.4]);
    expect(run(game, 2, {}, speed)).toEqual([0, 0]);
    expect(run(game, 3, { direction: -1 }, speed)).toEqual([-0.2, -0.4, -0.4]);
  });

  test("he may go half his width past either edge", () => {
    const game = gameOn("..@.P");
    expect(run(game, 99, { direction: -1 }, ({ x, y }) => [x, y]).at(-1)).toEqual([0, TILE]);
    expect(run(game, 99, { direction: 1 }, ({ x, y }) => [x, y]).at(-1)).toEqual([5 * TILE, TILE]);
  });

  test("he stands still through one whole attack", () => {
    const game = gameOn("@.......P");
    run(game, 5, { direction: 1 });
    const { x } = game.monster;
    run(game, 1, { direction: 1, attack: true });
    const during = run(game, 29, { direction: -1 }, (monster) => [monster.x, monster.facing, monster.isAttacking]);
    expect(during).toEqual(Array(29).fill([x, 1, true]));
    expect(run(game, 1, { direction: 1 }, ({ animation }) => animation.action)).toEqual([WALK]);
  });

  test("the loop sleeps what is left of each tick, and gives up a long stall", () => {
    const metronome = new Metronome(0);
    expect([metronome.takeDue(0), metronome.millisToNext(5), metronome.takeDue(50)]).toEqual([1, 11, 3]);
    expect([metronome.takeDue(9000), metronome.millisToNext(9000)]).toEqual([6, 16]);
  });
});

describe("our rules", () => {
  test("a jump clears two tiles but not three", () => {
    const game = gameOn("@.P");
    const height = TILE - Math.min(...run(game, 40, { jump: true }, ({ y }) => y));
    expect(Math.floor(height / TILE)).toBe(2);
  });

  test("a crate breaks, a boulder cracks first, and a stack drops", () => {
    const game = gameOn(".X...", ".O...", "@X..P");
    const stack = () => [0, 1, 2].map((row) => game.map.at(1, row)).join("");
    smash(game);
    expect(stack()).toBe(".Xo");
    smash(game);
    expect([stack(), game.score]).toEqual(["...", 40]);
  });

  test("a pot holds a heart, and a gem scores", () => {
    const game = gameOn("@U*....P");
    smash(game);
    run(game, 40, { direction: 1 });
    expect([game.hearts, game.score]).toEqual([4, 60]);
  });

  test("water costs a heart and puts him back on the bank", () => {
    const game = gameOn("@....P", "##~~##");
    while (game.hearts === 3) run(game, 1, { direction: 1 });
    expect([game.hearts, game.monster.x, game.monster.y]).toEqual([2, 1.5 * TILE, TILE]);
  });

  test.each([
    ["beetle", "b", 3, 50],
    ["saw", "s", 2, 0],
  ])("landing on a %s", (_, symbol, hearts, score) => {
    const game = gameOn(".@..", "....", `#${symbol}#P`);
    run(game, 60);
    expect([game.hearts, game.score]).toEqual([hearts, score]);
  });

  test("the third blow to the last pump clears the level", () => {
    const game = gameOn("@P");
    const states = [1, 2, 3].map(() => smash(game) && game.state);
    expect([states, game.score]).toEqual([["playing", "playing", "cleared"], 600]);
  });
});

describe("a level's text", () => {
  test.each(["\r\n", "\r"])("may have %j line ends, blank lines and stray spaces", (end) => {
    expect(new TileMap(["", " @P ", "", "##", ""].join(end), "a")).toEqual(new TileMap("@P\n##", "a"));
  });

  test.each([
    ["@P\n#", "a, line 2: the row has 1 cells, but the first has 2"],
    ["@P\r\n#?", 'a, line 2: "?" is not a tile'],
    ["", "exactly one monster"],
    ["@.", "needs a pump"],
  ])("%j is refused", (text, message) => {
    expect(() => new TileMap(text, "a")).toThrow(message);
  });
});
