import { MemoryStorage } from "candybar";
import { Graphics, Sprite } from "candybar/midp";
import { afterEach, expect, test, vi } from "vitest";
import { pixelAt } from "../../support/phone.ts";
import { advance, openMenu, playOut, sceneOf, startGame } from "./player.ts";

afterEach(() => vi.restoreAllMocks());

const monsterOf = (handset) => sceneOf(handset).game.monster;

test("the menu is Play and Quit on pale grey, and does not wrap round", () => {
  const handset = openMenu({ device: "nokia-6300" });
  const { menu } = sceneOf(handset);
  const selections = ["up", "down", "down"].map((key) => {
    handset.press(key);
    return menu.rows[menu.selected];
  });
  expect([menu.rows, selections]).toEqual([
    ["Play", "Quit"],
    ["Play", "Quit", "Quit"],
  ]);
  expect(pixelAt(handset.screenshot(), 0, 0)).toBe(0xececec);
  handset.press("fire");
  expect(handset.state).toBe("destroyed");
});

test("a level has the course's sky and ground", () => {
  const screen = startGame({ device: "nokia-6300" }).screenshot();
  expect([pixelAt(screen, 0, 40), pixelAt(screen, 0, 290)]).toEqual([0x82daf2, 0xb18949]);
});

test("back pauses, and the level is still there to go on with", () => {
  const handset = startGame({ device: "sony-ericsson-k750i" });
  handset.press("right", 300);
  const level = sceneOf(handset);
  handset.press("back");
  expect(sceneOf(handset).menu.rows).toEqual(["Resume", "Main menu"]);
  handset.press("fire");
  expect(sceneOf(handset)).toBe(level);
});

test.each(["nokia-3410", "nokia-3510i", "nokia-6300"])(
  "a best made in mid-level is on the next menu of the %s",
  (device) => {
    const storage = new MemoryStorage();
    const first = startGame({ device, storage });
    const { game } = sceneOf(first);
    first.play("0:right+1200 1400:fire", 2000);
    expect(game).toMatchObject({ state: "playing", score: 70 });

    const drawn = vi.spyOn(Graphics.prototype, "drawString");
    openMenu({ device, storage });
    expect(drawn.mock.calls.map(([text]) => text)).toEqual(expect.arrayContaining(["Best 70", "Play", "Quit"]));
  },
);

test("he is mirrored when he faces left", () => {
  const handset = startGame();
  const transform = vi.spyOn(Sprite.prototype, "setTransform");
  const transformAfter = (key) => {
    handset.press(key, 100);
    return transform.mock.calls[transform.mock.contexts.findLastIndex((sprite) => sprite.getWidth() === 32)][0];
  };
  expect(["left", "right"].map(transformAfter)).toEqual([Sprite.TRANS_MIRROR, Sprite.TRANS_NONE]);
});

test.each(["motorola-e398", "nokia-3410", "siemens-s65", "nokia-e71"])("%s gets 60 ticks a second", (device) => {
  const handset = startGame({ device });
  const tick = vi.spyOn(sceneOf(handset).game, "tick");
  handset.advance(5000);
  expect(Math.abs(tick.mock.calls.length - 300)).toBeLessThanOrEqual(1);
});

test("all four levels are won through the keypad, and the score is kept as the best", () => {
  const handset = startGame({ device: "nokia-3410" });
  for (const title of ["SMASHED!", "SMASHED!", "SMASHED!", "SWAMP SAVED"]) {
    const { score } = playOut(handset, advance);
    expect(sceneOf(handset).result?.title).toBe(title);
    expect(handset.midlet.canvas.stagehand.settings.bestScore).toBe(score);
    handset.press("fire");
  }
  expect(handset.errors).toEqual([]);
});

test("a monster who never jumps the water is washed up, and may try again", () => {
  const handset = startGame({ device: "siemens-s65" });
  playOut(handset, (game) => (game.monster.x > 28 * 256 ? ["right"] : advance(game)));
  expect(sceneOf(handset).result.title).toBe("WASHED UP");
  handset.press("fire");
  expect(sceneOf(handset).game).toMatchObject({ state: "playing", hearts: 3, score: 0 });
});

test("a call pauses the game, and the fire that resumes it is not a smash", () => {
  const handset = startGame();
  const monster = monsterOf(handset);
  handset.press("up", 100);
  handset.call();
  const { y } = monster;
  handset.play("1000:hangup", 2000);
  expect(monster.y).toBe(y);
  handset.press("fire", 700);
  expect(monster).toMatchObject({ onGround: true, isAttacking: false });
});

test.each([
  ["the 3 key", "motorola-e398", "3"],
  ["a tap in the top right corner", "nokia-5800", "340,60"],
])("%s is a whole leap", (_, device, input) => {
  const handset = startGame({ device });
  const { x } = monsterOf(handset);
  handset.play(`0:${input}`, 1500);
  expect(Math.floor((monsterOf(handset).x - x) / 256)).toBe(3);
});

test("a finger walks and smashes", () => {
  const handset = startGame({ device: "nokia-5800" });
  handset.play("0:340,300+1200 1400:180,300", 2000);
  expect(sceneOf(handset).game.score).toBe(70);
});
