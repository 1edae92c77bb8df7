import { Canvas, Graphics, Manager } from "candybar/midp";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pixelAt } from "../../support/phone.ts";
import { handsetLike, SCREENS } from "../screens.ts";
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

function withKeys(codes, change?) {
  const names = ["up", "down", "left", "right", "fire", "soft1", "soft2"];
  return handsetLike(SCREENS["176x204"], ({ keys }) => {
    Object.assign(keys.codes, Object.fromEntries(names.map((name, index) => [name, codes[index]])));
    change?.(keys);
  });
}

const NOKIA = [-1, -2, -3, -4, -5, -6, -7];
const screens = { ...SCREENS, "96x54 with a huge font": { width: 96, height: 54, fontHeight: 30 } };

describe.each(Object.entries(screens))("on %s", (_, screen) => {
  const device = handsetLike(screen);

  test("the game is won and lost with digits alone, and no text leaves the screen", () => {
    const outside = watchText(screen);
    const handset = openMenu({ device });
    for (const key of `*${"8".repeat(40)}*5*5`) handset.press(key);
    const digits = { left: "4", right: "6", fire: "5" };
    expect(playOut(handset, chase, digits)).toBe("won");
    handset.press("5");
    expect(playOut(handset, dodge, digits)).toBe("lost");
    handset.press("5");
    expect([[...outside], handset.errors]).toEqual([[], []]);
  });

  test("random keys and calls raise nothing and pass no fraction", () => {
    const words = ["fire", "fire", "left", "right", "up", "soft1", "soft2", "5", "8", "0", "#", "menu", "call"];
    const steps = fc.sample(fc.tuple(fc.constantFrom(...words), fc.nat(400)), { seed: screen.width, numRuns: 300 });
    let handset = null;
    const complaints = [];
    for (const [word, ms] of steps) {
      if (handset?.state !== "active") {
        handset = startGame({ device, seed: ms });
        handset.trace.listen((event) => /fraction|exception|warning/.test(event.type) && complaints.push(event));
      }
      if (word === "call") handset.play(`0:call ${ms + 1}:hangup`);
      else handset.press(word, ms);
    }
    expect(complaints).toEqual([]);
  });
});

test.each([
  ["Motorola V600", withKeys([1, 6, 2, 5, 20, 21, 22])],
  ["Nokia", withKeys(NOKIA)],
  ["Siemens", withKeys([-59, -60, -61, -62, -26, -1, -4])],
  ["Samsung, whose soft keys give FIRE", withKeys(NOKIA, (keys) => keys.actions.FIRE.push("soft1", "soft2"))],
])("every key does on a %s what it does on the E398", (_, device) => {
  const hashes = (handset) =>
    ["down", "up", "soft1", "soft1", "soft2", "fire", "left", "right", "soft1", "down"].map((key) => {
      handset.press(key);
      return handset.screenHash;
    });
  expect(hashes(openMenu({ device }))).toEqual(hashes(openMenu()));
});

test("a MIDP 1.0 phone gets Commands for soft keys, and no call from MIDP 2.0", () => {
  const calls = [vi.spyOn(Canvas.prototype, "setFullScreenMode"), vi.spyOn(Manager, "playTone")];
  const commands = vi.spyOn(Canvas.prototype, "addCommand");
  const handset = startGame({ device: handsetLike(SCREENS["128x127"]) });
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
    const handset = startGame({ device: handsetLike(SCREENS["240x320"]) }, "arkanoid-2006");
    expect([pixelAt(handset.screenshot(), 42, 35), pixelAt(handset.screenshot(), 133, 87)]).toEqual([0xff, 0xff0000]);
  });

  test("plays on during a call", () => {
    const handset = startGame({}, "arkanoid-2006");
    handset.press("fire");
    handset.call();
    expect(ballMoves(handset)).toBe(true);
  });
});
