import { Canvas, Graphics, Manager } from "candybar/midp";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pixelAt } from "../../support/phone.ts";
import { fingerOn } from "../finger.ts";
import { monkey } from "../monkey.ts";
import { chase, dodge, gameOf, openMenu, playOut, startGame } from "./player.ts";

afterEach(() => vi.restoreAllMocks());

/** Collects each string that is drawn partly outside the Canvas. */
function watchText({ width, height }) {
  const outside = new Set();
  vi.spyOn(Graphics.prototype, "drawString").mockImplementation(function (text, x, y, anchor) {
    const length = this.getFont().stringWidth(text);
    const left = x - (anchor & Graphics.RIGHT ? length : anchor & Graphics.HCENTER ? length >> 1 : 0);
    if (left < 0 || left + length > width || y < 0 || y + this.getFont().getHeight() > height) outside.add(text);
  });
  return outside;
}

/** One for each size of screen. */
const DEVICES = [
  "motorola-e398",
  "nokia-3410",
  "nokia-3510i",
  "sony-ericsson-t610",
  "siemens-s65",
  "nokia-6600",
  "nokia-6230i",
  "nokia-6300",
  "nokia-e71",
];

describe.each(DEVICES)("on the %s", (device) => {
  test("the game is won and lost with digits alone, and no text leaves the screen", () => {
    const handset = openMenu({ device });
    const outside = watchText(handset.canvas);
    for (const key of `*${"8".repeat(40)}*5*5`) handset.press(key);
    const digits = { left: "4", right: "6", fire: "5" };
    expect(playOut(handset, chase, digits)).toBe("won");
    handset.press("5");
    expect(playOut(handset, dodge, digits)).toBe("lost");
    handset.press("5");
    expect([[...outside], handset.errors]).toEqual([[], []]);
  });

  test("random keys, taps and calls raise nothing", () => {
    expect(monkey("arkanoid", device, { seed: DEVICES.indexOf(device), opening: "2000:fire" })).toEqual([]);
  });
});

test.each(["motorola-v600", "nokia-6300", "siemens-s65", "samsung-d500", "sony-ericsson-t610", "nokia-e71"])(
  "every key does on the %s what it does on the E398",
  (device) => {
    const effects = (handset) =>
      ["down", "up", "soft1", "soft1", "soft2", "fire", "left", "right", "soft1", "down"].map((key) => {
        handset.press(key);
        const { stagehand, settings, game } = handset.midlet.canvas;
        return [stagehand.scene.softLabel, stagehand.scene.menu?.selected, settings.soundOn, game?.racketX];
      });
    expect(effects(openMenu({ device }))).toEqual(effects(openMenu()));
  },
);

describe("on a touch screen", () => {
  function touchGame() {
    const handset = openMenu({ device: "nokia-5800" });
    handset.play("0:10,10", 200);
    return { handset, game: gameOf(handset), finger: fingerOn(handset) };
  }

  test("the racket goes to the finger at 2 px a tick and rests there, and lifting launches", () => {
    const { handset, game, finger } = touchGame();
    finger.down(80, 200);
    handset.advance(100);
    expect(game.racketX).toBe(42);
    handset.advance(1000);
    const rested = game.racketX;
    handset.advance(25);
    expect([game.racketX, game.state]).toEqual([rested, "serving"]);
    // The ball rides on the middle of the racket.
    const ballRow = Array.from({ length: 360 }, (_, y) => pixelAt(handset.screenshot(), 80, y)).slice(250, 300);
    expect(ballRow).toContain(0xffffff);
    finger.move(359, 200);
    handset.advance(1500);
    finger.up(359, 200);
    expect([game.racketX, game.state]).toEqual([90, "playing"]);
  });

  test("a call makes the game forget the finger", () => {
    const { handset, game, finger } = touchGame();
    finger.down(0, 200);
    handset.call();
    handset.hangUp();
    handset.play("100:10,10", 500);
    expect([handset.midlet.canvas.stagehand.scene.softLabel, game.racketX]).toEqual(["Pause", 50]);
  });

  test("random taps raise nothing", () => {
    expect(monkey("arkanoid", "nokia-5800", { steps: 100, opening: "2000:10,10" })).toEqual([]);
  });
});

test("a MIDP 1.0 phone gets Commands for soft keys, and no call from MIDP 2.0", () => {
  const calls = [vi.spyOn(Canvas.prototype, "setFullScreenMode"), vi.spyOn(Manager, "playTone")];
  const commands = vi.spyOn(Canvas.prototype, "addCommand");
  const handset = startGame({ device: "sony-ericsson-t610" });
  handset.press("fire", 300);
  handset.press("soft1");
  handset.press("soft2");
  expect(commands.mock.calls.slice(-3).map(([command]) => command.getLabel())).toEqual(["Pause", "Help", "Unmute"]);
  for (const call of calls) expect(call).not.toHaveBeenCalled();
});

describe("the 2006 edition", () => {
  const ballMoves = (handset) => {
    const { y } = gameOf(handset).ball;
    handset.advance(50);
    return gameOf(handset).ball.y !== y;
  };

  test("misses the E398's soft keys, and takes joystick down for one", () => {
    const handset = startGame({}, "arkanoid-2006");
    handset.press("fire", 1);
    handset.press("soft1", 1);
    expect(ballMoves(handset)).toBe(true);
    handset.press("down", 1);
    expect(ballMoves(handset)).toBe(false);
  });

  test("draws for 176×204 on any screen", () => {
    const handset = startGame({ device: "nokia-6300" }, "arkanoid-2006");
    expect([pixelAt(handset.screenshot(), 42, 35), pixelAt(handset.screenshot(), 133, 87)]).toEqual([0xff, 0xff0000]);
  });

  test("plays on during a call", () => {
    const handset = startGame({}, "arkanoid-2006");
    handset.press("fire");
    handset.call();
    expect(ballMoves(handset)).toBe(true);
  });
});
