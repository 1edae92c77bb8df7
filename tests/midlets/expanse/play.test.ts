import { MemoryStorage } from "candybar";
import { describe, expect, test } from "vitest";
import { candybar } from "../../support/cli.ts";
import { monkey } from "../monkey.ts";
import { blunder, fight, gameOf, openMenu, playUntil, startGame } from "./player.ts";

test("a wave is cleared and the game lost through the keypad, and the score is kept", () => {
  const storage = new MemoryStorage();
  const handset = startGame({ storage });
  const game = gameOf(handset);
  playUntil(handset, fight, () => game.wave === 2);
  expect(game.wave).toBe(2);
  playUntil(handset, blunder, () => false);
  expect([game.state, game.lives, handset.errors]).toEqual(["lost", 0, []]);
  expect(game.score).toBeGreaterThan(0);
  expect(openMenu({ storage }).midlet.canvas.settings.bestScore).toBe(game.score);
});

test("a call pauses the game until the player resumes", () => {
  const handset = startGame();
  handset.advance(2500);
  handset.call();
  handset.advance(50);
  const [sphere] = gameOf(handset).spheres;
  const place = [sphere.x, sphere.y];
  handset.play("500:hangup", 1500);
  expect([sphere.x, sphere.y]).toEqual(place);
  handset.press("fire", 200);
  expect([sphere.x, sphere.y]).not.toEqual(place);
});

test.each([
  ["motorola-v600", "0", "down"],
  ["nokia-3410", "1", "8"],
  ["nokia-e71", "0", "8"],
  ["nokia-5800", "7", "down"],
  ["sony-ericsson-t610", "3", "down"],
])("on the %s, %s switches weapon and %s, even held, toggles the field once", (device, weaponKey, fieldKey) => {
  const handset = startGame({ device });
  const { ship } = gameOf(handset);
  handset.press(weaponKey);
  handset.press(fieldKey, 750);
  expect([ship.weapon, ship.field.isUp]).toEqual(["blue", true]);
});

describe("on a touch screen", () => {
  function touch(script) {
    const handset = startGame({ device: "nokia-5800" });
    handset.play(script, 1000);
    return gameOf(handset);
  }

  test("a tap fires at the point", () => {
    const { missiles, ship, space } = touch("600:340,180+80");
    expect(missiles.map(({ velocity }) => Math.round(velocity.x / 256))).toEqual([6]);
    expect(ship.x).toBe(space.width >> 1);
  });

  test("a hold flies to the point", () => {
    const { missiles, ship } = touch("0:150,150+400");
    expect(missiles).toEqual([]);
    expect(Math.abs((ship.x * 1.5) / 256 - 150)).toBeLessThan(4);
  });

  test("the status bar switches weapon and raises the field, as does a tap on the ship", () => {
    const { ship } = touch("0:245,15 300:310,15");
    expect([ship.weapon, ship.field.isUp]).toEqual(["blue", true]);
    expect(touch("0:180,185").ship.field.isUp).toBe(true);
  });
});

test.each(["motorola-e398", "nokia-3410", "nokia-5800"])(
  "random keys, taps and calls raise nothing on the %s",
  (device) => {
    expect(monkey("expanse", device, { opening: "300:fire", steps: 120 })).toEqual([]);
  },
);

test("port finds nothing on the awkward phones", async () => {
  const { stdout } = await candybar(
    "port",
    "expanse",
    "--json",
    "--devices",
    "nokia-3410,sony-ericsson-t610,nokia-6600",
  );
  expect(JSON.parse(stdout).devices.map(({ findings }) => findings)).toEqual([[], [], []]);
}, 30_000);
