import { Handset, loadSuite, MemoryStorage } from "candybar";
import { describe, expect, test } from "vitest";
import { pixelAt } from "../../support/phone.ts";
import { chase, dodge, gameOf, openMenu, playOut, startGame } from "./player.ts";

function hashAfter(handset, ...keys) {
  for (const key of keys) handset.press(key);
  handset.advance(50);
  return handset.screenHash;
}

function tonesOf(handset) {
  const tones = [];
  handset.trace.listen((event) => event.type === "tone" && tones.push(event));
  return tones;
}

test("a game is won through the keypad, and fire brings a new wall with the score kept", () => {
  const handset = startGame();
  expect(playOut(handset, chase)).toBe("won");
  const game = gameOf(handset);
  const { score, lives } = game;
  expect(score).toBeGreaterThan(0);
  handset.press("fire");
  expect([game.state, game.level, game.bricks.length, game.score, game.lives]).toEqual([
    "serving",
    2,
    25,
    score,
    lives,
  ]);
  expect(handset.errors).toEqual([]);
});

test("a game is lost, and its score is the best on the next launch", () => {
  const storage = new MemoryStorage();
  const handset = startGame({ storage });
  expect(playOut(handset, dodge)).toBe("lost");
  const { score } = gameOf(handset);
  expect(score).toBeGreaterThan(0);
  const nextLaunch = openMenu({ storage });
  expect(nextLaunch.midlet.canvas.settings.bestScore).toBe(score);
  expect(hashAfter(handset, "fire")).toBe(nextLaunch.screenHash);
});

test("the red key keeps the score of a game in progress", () => {
  const storage = new MemoryStorage();
  const handset = startGame({ storage });
  handset.press("fire", 400);
  handset.end();
  expect(openMenu({ storage }).midlet.canvas.settings.bestScore).toBe(5);
});

test("storage that fails does not stop play", () => {
  const fail = () => {
    throw new Error("no disk");
  };
  const handset = startGame({ storage: { read: () => undefined, write: fail } });
  expect(playOut(handset, chase)).toBe("won");
  expect(handset.errors).toEqual([]);
});

test("the loop runs 40 times a second", () => {
  const handset = startGame();
  const before = handset.frames;
  handset.advance(1000);
  expect(handset.frames - before).toBe(40);
});

test("on 176×204 the bricks, racket and ball lie where the article puts them", () => {
  const handset = startGame();
  const screen = handset.screenshot();
  const spanAt = (x, y) => {
    const same = (dx, dy) => pixelAt(screen, x + dx, y + dy) === pixelAt(screen, x, y);
    const reach = (dx, dy, n = 0) => (same(dx * (n + 1), dy * (n + 1)) ? reach(dx, dy, n + 1) : n);
    return [x - reach(-1, 0), y - reach(0, -1), reach(-1, 0) + reach(1, 0) + 1, reach(0, -1) + reach(0, 1) + 1];
  };
  expect([screen.width, screen.height]).toEqual([176, 204]);
  for (const { x, y, kind } of gameOf(handset).bricks) {
    expect(pixelAt(screen, 38 + x + 8, y + 5)).toBe(kind.color);
    expect(spanAt(38 + x + 8, y + 5)).toEqual([38 + x, y, 16, 10]);
    expect(pixelAt(screen, 38 + x, y)).not.toBe(kind.color);
  }
  expect(spanAt(88, 122)).toEqual([85, 119, 6, 6]);
  expect(spanAt(88, 126)[1]).toBe(125);
  expect([spanAt(79, 126)[0], spanAt(96, 126)[0] + spanAt(96, 126)[2]]).toEqual([78, 98]);
});

describe("the menus", () => {
  test("a key cuts the logo short", () => {
    const handset = new Handset();
    handset.launch(loadSuite("arkanoid"));
    handset.advance(100);
    const menu = openMenu().screenHash;
    expect(handset.screenHash).not.toBe(menu);
    expect(hashAfter(handset, "fire")).toBe(menu);
  });

  test("Exit destroys the MIDlet", () => {
    const handset = openMenu();
    hashAfter(handset, "down", "fire");
    expect([handset.state, handset.errors]).toEqual(["destroyed", []]);
  });

  test("Resume goes back to the game, and Quit to the menu", () => {
    const handset = startGame();
    const playing = handset.screenHash;
    expect(hashAfter(handset, "soft1")).not.toBe(playing);
    expect(hashAfter(handset, "fire")).toBe(playing);
    expect(hashAfter(handset, "soft1", "down", "fire")).toBe(openMenu().screenHash);
  });

  test("help has three pages, and goes back to where it was opened", () => {
    const handset = openMenu();
    const menu = handset.screenHash;
    const pages = ["soft1", "right", "right", "right"].map((key) => hashAfter(handset, key));
    expect(new Set([menu, ...pages]).size).toBe(4);
    expect(pages[3]).toBe(pages[0]);
    expect(hashAfter(handset, "soft1")).toBe(menu);
  });

  test("the right soft key silences the game, on the next launch too", () => {
    const storage = new MemoryStorage();
    const handset = startGame({ storage });
    const tones = tonesOf(handset);
    handset.press("fire", 500);
    const heard = tones.length;
    expect(heard).toBeGreaterThan(0);
    handset.press("soft2");
    playOut(handset, dodge);
    expect(tones.length).toBe(heard);
    expect(openMenu({ storage }).midlet.canvas.settings.soundOn).toBe(false);
  });
});

describe("a call", () => {
  test("freezes the game behind a still pause menu, and the held key is forgotten", () => {
    const handset = startGame();
    const game = gameOf(handset);
    handset.press("fire");
    handset.keyDown("left");
    handset.advance(50);
    handset.call();
    const { racketX } = game;
    const ball = { ...game.ball };
    handset.advance(2000);
    handset.keyUp("left");
    handset.hangUp();
    const paused = hashAfter(handset);
    handset.advance(2000);
    expect([handset.screenHash, gameOf(handset), { ...game.ball }]).toEqual([paused, game, ball]);
    handset.press("fire", 100);
    expect(game.racketX).toBe(racketX);
    expect({ ...game.ball }).not.toEqual(ball);
  });

  test.each(["arkanoid", "arkanoid-2006"])("comes while the ball is moving in the tour of %s", (name) => {
    const suite = loadSuite(name);
    const tour = suite.attributes.get("Candybar-Tour");
    const stateAt = (ms) => {
      const handset = new Handset();
      handset.launch(suite);
      handset.play(tour, ms);
      expect([handset.inCall, handset.state, handset.errors]).toEqual([false, "active", []]);
      return gameOf(handset).state;
    };
    expect(stateAt(Number(/(\d+):call/.exec(tour)[1]) - 1)).toBe("playing");
    expect(stateAt(15_000)).not.toBe("lost");
  });
});
