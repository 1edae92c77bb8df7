import { Canvas, Command, GameCanvas, Image, NullPointerException, Thread } from "candybar/midp";
import { describe, expect, test } from "vitest";
import { pixelAt, show } from "../../../support/phone.ts";
import { argbOf } from "../lcdui/images.ts";

const [RED, BLUE, WHITE] = [0xff0000, 0x0000ff, 0xffffff];

class Game extends GameCanvas {
  log = [];
  keyPressed(code) {
    this.log.push(code);
  }
  fill(color) {
    const g = this.getGraphics();
    g.setColor(color);
    g.fillRect(0, 0, 999, 999);
  }
}

function showGame(GameClass = Game, suppress = false) {
  const { handset, screen, display } = show(() => new GameClass(suppress));
  handset.advance(100);
  const act = (action, ms = 100) => {
    handset.evaluate(action);
    handset.advance(ms);
  };
  return {
    handset,
    screen,
    display,
    act,
    spawn: (run, ms?) => act(() => new Thread({ run }).start(), ms),
    poll: () => handset.evaluate(() => screen.getKeyStates()),
    at: (x, y) => pixelAt(handset.screenshot(), x, y),
  };
}

describe("the buffer", () => {
  test("is white, and reaches the screen only when flushed or painted", () => {
    const { screen, act, spawn, at } = showGame();
    act(() => screen.fill(RED));
    expect(at(5, 5)).toBe(WHITE);
    spawn(() => screen.flushGraphics(-3, 2, 9, 4));
    expect([at(0, 2), at(5, 5), at(6, 5), at(5, 6), at(5, 1)]).toEqual([RED, RED, WHITE, WHITE, WHITE]);
    act(() => screen.repaint());
    expect(at(175, 181)).toBe(RED);
  });

  test("is as large as the full screen, whenever its Graphics was taken", () => {
    const { handset, screen, spawn, at } = showGame();
    const [g, other] = handset.evaluate(() => [screen.getGraphics(), screen.getGraphics()]);
    expect([g === other, g.getClipWidth(), g.getClipHeight()]).toEqual([false, 176, 204]);
    spawn(function* () {
      screen.setFullScreenMode(true);
      yield* Thread.sleep(40);
      g.fillRect(0, 0, 176, 204);
      yield* screen.flushGraphics();
    });
    expect(at(175, 203)).toBe(0);
  });

  test("is painted under the clip and origin of any Graphics", () => {
    const { handset, screen } = showGame();
    handset.evaluate(() => {
      const image = Image.createImage(3, 1);
      const g = image.getGraphics();
      screen.fill(RED);
      g.setClip(0, 0, 2, 1);
      g.translate(1, 0);
      screen.paint(g);
      expect(argbOf(image)).toEqual([0xffffffff, 0xffff0000, 0xffffffff]);
      expect(() => screen.paint(null)).toThrow(NullPointerException);
    });
  });
});

describe("flushGraphics", () => {
  test.each([
    [0, 50],
    [5, 50],
    [100, 10],
  ])("a loop that sleeps %i ms makes %i frames a second", (sleep, frames) => {
    const { handset, screen, spawn } = showGame();
    const before = handset.frames;
    spawn(function* () {
      for (;;) {
        yield* screen.flushGraphics();
        if (sleep) yield* Thread.sleep(sleep);
      }
    }, 999);
    expect(handset.frames - before).toBe(frames);
  });

  test("an empty region is no frame", () => {
    const { handset, screen, spawn } = showGame();
    const before = handset.frames;
    spawn(() => screen.flushGraphics(5, 5, -2, 3));
    expect(handset.frames).toBe(before);
  });

  test("a hidden canvas's loop never waits, shows nothing and takes nothing from the one shown", () => {
    const { handset, screen, spawn, at } = showGame();
    const laps = [0, 0];
    const hidden = handset.evaluate(() => new Game(false));
    for (const [index, canvas] of [screen, hidden].entries()) {
      const loop = function* () {
        canvas.fill([RED, BLUE][index]);
        for (; ; laps[index]++) yield* canvas.flushGraphics();
      };
      spawn(loop, 0);
    }
    handset.play("100:5", 999);
    expect([laps[0], at(0, 0), screen.log]).toEqual([50, RED, [53]]);
    expect(laps[1]).toBeGreaterThan(5000);
  });

  test.each(["keyPressed", "paint"])("works inside %s, and so does getKeyStates", (callback) => {
    const { handset, screen, act, at } = showGame();
    screen[callback] = function* () {
      this.getKeyStates();
      this.fill(RED);
      while (!(this.getKeyStates() & GameCanvas.UP_PRESSED)) yield* this.flushGraphics();
      this.fill(BLUE);
      yield* this.flushGraphics();
      yield* Thread.sleep(9999);
    };
    act(() => screen.repaint());
    handset.play("0:5", 200);
    expect(at(0, 0)).toBe(RED);
    handset.play("0:up", 200);
    expect([at(0, 0), handset.errors]).toEqual([BLUE, []]);
  });
});

describe("keys", () => {
  test("the bits are those of the specification", () => {
    const names = ["UP", "LEFT", "RIGHT", "DOWN", "FIRE", "GAME_A", "GAME_B", "GAME_C", "GAME_D"];
    expect(names.map((name) => GameCanvas[`${name}_PRESSED`])).toEqual([2, 4, 32, 64, 256, 512, 1024, 2048, 4096]);
  });

  test("a tap is remembered until the next poll, and a held key until it is let go", () => {
    const { handset, poll } = showGame();
    handset.play("0:left 150:soft1", 400);
    handset.keyDown("up");
    handset.keyDown("2");
    expect([poll(), poll()]).toEqual([GameCanvas.LEFT_PRESSED | GameCanvas.UP_PRESSED, GameCanvas.UP_PRESSED]);
    handset.keyUp("up");
    expect(poll()).toBe(GameCanvas.UP_PRESSED);
    handset.keyUp("2");
    expect(poll()).toBe(0);
  });

  test("a key held across a change of screen must be pressed again", () => {
    const { handset, screen, display, act, poll } = showGame();
    handset.keyDown("up");
    act(() => display.setCurrent(new Game(false)));
    handset.keyDown("left");
    expect(poll()).toBe(0);
    act(() => display.setCurrent(screen));
    expect(poll()).toBe(0);
    handset.keyUp("up");
    handset.keyDown("up");
    expect(poll()).toBe(GameCanvas.UP_PRESSED);
  });

  test("only game keys are suppressed", () => {
    const { handset, screen, act, poll } = showGame(Game, true);
    screen.keyReleased = screen.keyRepeated = (code) => void screen.log.push(`^${code}`);
    act(() => {
      screen.addCommand(new Command("Go", Command.OK, 1));
      screen.setCommandListener({ commandAction: () => void screen.log.push("Go") });
    });
    handset.press("up", 1000);
    handset.play("0:0 200:soft2", 500);
    expect([screen.log, poll()]).toEqual([[Canvas.KEY_NUM0, "^48", "Go"], GameCanvas.UP_PRESSED]);
  });
});
