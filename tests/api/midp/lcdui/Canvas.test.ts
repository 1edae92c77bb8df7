import { Canvas, Font, Graphics, IllegalArgumentException, RuntimeException, Thread } from "candybar/midp";
import { describe, expect, test } from "vitest";
import { pixelAt, show } from "../../../support/phone.ts";

/** Logs each callback, then runs the hook of that name. */
class Probe extends Canvas {
  constructor(hooks = {}, log = [], name = "") {
    super();
    Object.assign(this, { hooks, log, name });
  }
  note(callback, detail, arg) {
    this.log.push(`${this.name}${callback}${detail}`);
    return this.hooks[callback]?.call(this, arg);
  }
  paint(g) {
    return this.note("paint", ` ${g.getClipX()},${g.getClipY()} ${g.getClipWidth()}x${g.getClipHeight()}`, g);
  }
  showNotify() {
    return this.note("show", "");
  }
  hideNotify() {
    return this.note("hide", "");
  }
  sizeChanged(width, height) {
    return this.note("size", ` ${width}x${height}`);
  }
  keyPressed(code) {
    return this.note("press", ` ${code}`, code);
  }
  keyRepeated(code) {
    return this.note("repeat", ` ${code}`);
  }
  keyReleased(code) {
    return this.note("release", ` ${code}`);
  }
}

const FULL_PAINT = "paint 0,0 176x182";

/** Shows a probe, lets it settle and clears its log. */
function showProbe(hooks) {
  const shown = show(() => new Probe(hooks));
  shown.handset.advance(100);
  shown.screen.log.length = 0;
  return { ...shown, log: shown.screen.log };
}

describe("changing screens", () => {
  test("setCurrent returns first; then come sizeChanged, showNotify and paint", () => {
    const { screen } = show((display) => {
      const canvas = new Probe();
      canvas.repaint();
      display.setCurrent(canvas);
      canvas.log.push(`current=${display.getCurrent()} shown=${canvas.isShown()}`);
      return canvas;
    });
    expect(screen.log).toEqual(["current=null shown=false", "size 176x182", "show", FULL_PAINT]);
  });

  test("a later setCurrent replaces an earlier one, and null changes nothing", () => {
    const { handset, display, log } = showProbe();
    const [skipped, last] = handset.evaluate(() => [new Probe({}, log, "b."), new Probe({}, log, "c.")]);
    display.setCurrent(skipped);
    display.setCurrent(last);
    display.setCurrent(null);
    handset.advance(100);
    expect(log).toEqual(["hide", "c.size 176x182", "c.show", `c.${FULL_PAINT}`]);
    expect(display.getCurrent()).toBe(last);
  });

  test("setCurrent from hideNotify does not recurse", () => {
    const { handset, display, log } = showProbe({ hide: () => display.setCurrent(new Probe({}, log, "c.")) });
    display.setCurrent(handset.evaluate(() => new Probe({}, log, "b.")));
    handset.advance(100);
    expect(log).toEqual(["hide", "c.size 176x182", "c.show", `c.${FULL_PAINT}`]);
  });

  test("full screen is 176×204 at once, and sizeChanged comes before the paint", () => {
    const { handset, screen, log } = showProbe({
      size() {
        if (this.getHeight() === 204) this.setFullScreenMode(true);
      },
    });
    screen.setFullScreenMode(true);
    expect([screen.getWidth(), screen.getHeight(), log]).toEqual([176, 204, []]);
    handset.advance(100);
    expect(log).toEqual(["size 176x204", "paint 0,0 176x204"]);
    expect(handset.screenshot()).toMatchObject({ width: 176, height: 204 });
  });
});

describe("painting", () => {
  test("requests merge into one paint, clipped to the Canvas", () => {
    const { handset, screen, log } = showProbe();
    for (let count = 0; count < 100; count++) screen.repaint(10, 20, 5, 5);
    screen.repaint(170, 30, 50, 10);
    screen.repaint(0, 0, 0, 50);
    screen.repaint(500, 500, 10, 10);
    handset.advance(100);
    expect(log).toEqual(["paint 10,20 166x20"]);
  });

  test("old pixels stay outside the clip", () => {
    let color = 0xff0000;
    const { handset, screen } = showProbe({
      paint(g) {
        g.setColor(color);
        g.fillRect(0, 0, 176, 182);
      },
    });
    color = 0x0000ff;
    screen.repaint(0, 0, 10, 10);
    handset.advance(100);
    const shot = handset.screenshot();
    expect([pixelAt(shot, 9, 9), pixelAt(shot, 10, 10)]).toEqual([0x0000ff, 0xff0000]);
  });

  test("every paint gets the same Graphics, reset", () => {
    const seen = [];
    const { handset, screen } = showProbe({
      paint(g) {
        seen.push([g, g.getColor(), g.getTranslateX(), g.getStrokeStyle(), g.getFont() === Font.getDefaultFont()]);
        g.setColor(0x123456);
        g.translate(5, 5);
        g.setStrokeStyle(Graphics.DOTTED);
        g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE));
      },
    });
    screen.repaint();
    handset.advance(100);
    expect(seen[1][0]).toBe(seen[0][0]);
    expect(seen[1].slice(1)).toEqual([0, 0, Graphics.SOLID, true]);
  });

  test("the LCD shows 65,536 colours", () => {
    const { handset } = showProbe({
      paint(g) {
        g.setColor(0x123456);
        g.fillRect(0, 0, 1, 1);
      },
    });
    expect(pixelAt(handset.screenshot(), 0, 0)).toBe(0x103452);
  });

  test("repaint inside paint animates at the phone's pace, with keys in between", () => {
    const { handset, log } = showProbe({
      paint() {
        this.repaint();
      },
    });
    handset.play("500:5", 1000);
    expect(log.filter((line) => line === FULL_PAINT)).toHaveLength(50);
    expect(log.filter((line) => line !== FULL_PAINT)).toEqual(["press 53", "release 53"]);
  });

  test("an exception in a callback is reported, and events go on", () => {
    const fail = () => {
      throw new RuntimeException();
    };
    const { handset, screen, log } = showProbe({ paint: fail, show: fail });
    screen.repaint();
    handset.press("5");
    expect(handset.errors.map(({ callback, count }) => `${callback}×${count}`)).toEqual(["showNotify×1", "paint×2"]);
    expect(log).toContain("release 53");
  });

  test("a fraction passed for an int is reported once", () => {
    const { handset, screen } = showProbe();
    handset.evaluate(() => [screen.repaint(0, 0, 2.5, 1), screen.repaint(0, 0, 3.5, 1)]);
    const fractions = handset.trace.events.filter((event) => event.type === "fraction");
    expect(fractions).toMatchObject([{ member: "Canvas.repaint", value: "2.5" }]);
  });
});

describe("serviceRepaints", () => {
  function* repaintNow() {
    this.repaint();
    yield* this.serviceRepaints();
    this.log.push("serviced");
  }

  test("paints there and then from a key callback", () => {
    const { handset, log } = showProbe({ press: repaintNow });
    handset.keyDown("5");
    expect(log).toEqual(["press 53", FULL_PAINT, "serviced"]);
  });

  test("paints there and then from callSerially", () => {
    const { handset, display, screen, log } = showProbe();
    display.callSerially({ run: () => repaintNow.call(screen) });
    handset.advance(0);
    expect(log).toEqual([FULL_PAINT, "serviced"]);
  });

  test("returns at once inside paint", () => {
    const { screen } = show(() => new Probe({ paint: repaintNow }));
    expect(screen.log.slice(2)).toEqual([FULL_PAINT, "serviced"]);
  });

  test("holds a thread that never sleeps to the phone's frame rate", () => {
    const { handset, screen, log } = showProbe();
    function* run() {
      for (;;) yield* repaintNow.call(screen);
    }
    handset.evaluate(() => new Thread({ run }).start());
    handset.play("100:5", 999);
    expect(log.filter((line) => line === "serviced")).toHaveLength(50);
    expect(log).toContain("release 53");
  });

  test("starves nobody when there is nothing to paint", () => {
    const { handset, screen, log } = showProbe();
    function* run() {
      for (;;) yield* screen.serviceRepaints();
    }
    handset.evaluate(() => new Thread({ run }).start());
    handset.press("5", 5);
    handset.advance(1);
    expect(log).toEqual(["press 53", "release 53"]);
  });

  test("waits for a callback that is under way", () => {
    const { handset, screen, log } = showProbe({
      *press() {
        new Thread({ run: () => repaintNow.call(screen) }).start();
        yield* Thread.sleep(50);
        log.push("pressed");
      },
    });
    handset.keyDown("5");
    handset.advance(60);
    expect(log).toEqual(["press 53", "pressed", FULL_PAINT, "serviced"]);
  });
});

test("callSerially as a game loop runs after each paint, and lets keys in", () => {
  const { handset, display, screen, log } = showProbe();
  const loop = {
    run() {
      log.push("run");
      screen.repaint();
      display.callSerially(loop);
    },
  };
  display.callSerially(loop);
  expect(log).toEqual([]);
  handset.play("10:5+100", 25);
  expect(log).toEqual(["run", FULL_PAINT, "run", "press 53", FULL_PAINT, "run"]);
});

describe("keys", () => {
  test.each([
    ["up", -1, Canvas.UP],
    ["down", -6, Canvas.DOWN],
    ["left", -2, Canvas.LEFT],
    ["right", -5, Canvas.RIGHT],
    ["fire", -20, Canvas.FIRE],
    ["soft1", -21, 0],
    ["soft2", -22, 0],
    ["menu", -23, 0],
    ["2", Canvas.KEY_NUM2, Canvas.UP],
    ["1", Canvas.KEY_NUM1, Canvas.GAME_A],
    ["#", Canvas.KEY_POUND, 0],
  ])("%s has code %i and action %i on the E398", (key, code, action) => {
    const { handset, screen, log } = showProbe();
    handset.press(key);
    expect(log).toEqual([`press ${code}`, `release ${code}`]);
    expect(screen.getGameAction(code)).toBe(action);
    expect(screen.getKeyName(code)).not.toBe("");
  });

  test("every action has a key, and what is not a key or an action is refused", () => {
    const { screen } = showProbe();
    const actions = [1, 2, 5, 6, 8, 9, 10, 11, 12];
    expect(actions.map((action) => screen.getGameAction(screen.getKeyCode(action)))).toEqual(actions);
    expect(() => screen.getKeyCode(3)).toThrow(IllegalArgumentException);
    expect(() => screen.getGameAction(0)).toThrow(IllegalArgumentException);
    expect(() => screen.getKeyName(-7)).toThrow(IllegalArgumentException);
  });

  test("a held key repeats, and is never pressed twice", () => {
    const { handset, log } = showProbe();
    handset.keyDown("5");
    handset.press("5", 650);
    handset.advance(500);
    expect(log).toEqual(["press 53", "repeat 53", "repeat 53", "release 53"]);
  });

  test("a key that the phone lacks does nothing", () => {
    const { handset, log } = showProbe();
    handset.press("clear");
    expect(log).toEqual([]);
  });

  test("a key held across a change of screen does not reach the new one", () => {
    const { handset, display, log } = showProbe({ press: () => display.setCurrent(new Probe({}, log, "b.")) });
    handset.press("5", 1000);
    expect(log).toEqual(["press 53", "hide", "b.size 176x182", "b.show", `b.${FULL_PAINT}`]);
  });
});
