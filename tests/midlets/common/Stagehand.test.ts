import { Display, Thread } from "candybar/midp";
import { describe, expect, test } from "vitest";
import { drawCard } from "../../../midlets/common/card.ts";
import { HelpScene } from "../../../midlets/common/HelpScene.ts";
import { MenuScene } from "../../../midlets/common/MenuScene.ts";
import { ResultScene } from "../../../midlets/common/ResultScene.ts";
import { SceneCanvas } from "../../../midlets/common/SceneCanvas.ts";
import { MONO_THEME } from "../../../midlets/common/Theme.ts";
import { IdleMidlet, launch } from "../../support/phone.ts";
import { fingerOn } from "../finger.ts";

const HELP = ["One", "Two", "Three"].map((title) => ({ title, paragraphs: [{ text: title }] }));

class TestCanvas extends SceneCanvas {
  finished() {}
}

/** Shows the scene that `create(canvas)` returns. */
function stage(device, create) {
  class Staged extends IdleMidlet {
    startApp() {
      if (this.canvas) return;
      this.canvas = new TestCanvas(this, MONO_THEME, 25);
      this.canvas.show(create(this.canvas));
      Display.getDisplay(this).setCurrent(this.canvas);
      new Thread(this.canvas).start();
    }
  }
  const handset = launch(Staged, { device });
  handset.advance(200);
  return { handset, canvas: handset.midlet.canvas, finger: fingerOn(handset) };
}

/** A scene that notes the keys it is given. `extras(heard)` adds to it. */
function listen(device, extras = () => ({})) {
  const heard = [];
  const scene = { softLabel: "Soft", press: (key) => heard.push(key), paintStill() {}, ...extras(heard) };
  return { heard, ...stage(device, () => scene) };
}

describe("touch", () => {
  function menu(rows = "ABC") {
    const chosen = [];
    class Rows extends MenuScene {
      paintStill(g, page) {
        drawCard(g, page, this.menu, 0, page.height);
      }
    }
    const actions = Object.fromEntries([...rows].map((row) => [row, () => chosen.push(row)]));
    return { chosen, ...stage("nokia-5800", (canvas) => new Rows(canvas, HELP, actions)) };
  }

  test("a tap on a card chooses that row", () => {
    const { finger, chosen } = menu();
    for (const y of [196, 138, 167]) finger.tap(180, y);
    expect(chosen).toEqual(["C", "A", "B"]);
  });

  test("arrows turn the pages of a card that is too long", () => {
    const { finger, chosen } = menu("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    for (const y of [310, 310]) finger.tap(275, y);
    finger.tap(180, 310);
    for (const y of [25, 25]) finger.tap(275, y);
    finger.tap(180, 25);
    expect(chosen).toEqual(["Z", "A"]);
  });

  test("the soft-key bar opens help, closes it and switches the sound", () => {
    const { finger, canvas, chosen } = menu();
    const first = canvas.stagehand.scene;
    finger.tap(20, 350);
    expect(canvas.stagehand.scene).toBeInstanceOf(HelpScene);
    finger.tap(20, 350);
    finger.tap(340, 350);
    expect([canvas.stagehand.scene === first, canvas.settings.soundOn, chosen]).toEqual([true, false, []]);
  });

  test("the lower half of help goes on, and the upper half goes back", () => {
    const { handset, finger } = stage("nokia-5800", (canvas) => new HelpScene(canvas, HELP, null));
    const pages = [300, 300, 20, 20].map((y) => {
      const before = handset.screenHash;
      finger.tap(180, y);
      return before;
    });
    expect(new Set(pages).size).toBe(3);
    expect([pages[3], handset.screenHash]).toEqual([pages[1], pages[0]]);
  });

  test("a tap is fire for a scene that does not follow fingers", () => {
    const { finger, heard } = listen("nokia-5800");
    finger.tap(100, 100);
    expect(heard).toEqual(["fire"]);
  });

  test("a scene follows a finger, unless it came down on a soft key", () => {
    const { finger, heard } = listen("nokia-5800", (heard) => ({
      touch: (phase, x, y) => heard.push(`${phase} ${x},${y}`),
    }));
    for (const y of [100, 350]) {
      finger.down(10, y);
      finger.move(20, 110);
      finger.up(20, 110);
    }
    expect(heard).toEqual(["down 10,100", "move 20,110", "up 20,110", "softLeft"]);
  });
});

describe.each(["motorola-v600", "samsung-d500", "nokia-6300"])("a held key on the %s", (device) => {
  test("repeats after 300 ms, every 100 ms, until it is let go", () => {
    const { handset, heard } = listen(device);
    handset.press("down", 250);
    expect(heard).toEqual(["down"]);
    handset.press("up", 650);
    handset.advance(1000);
    expect(heard).toEqual(["down", "up", "up", "up", "up", "up"]);
  });

  test("repeats only if the scene lists it", () => {
    const { handset, heard } = listen(device, () => ({ repeats: ["left"] }));
    for (const key of ["up", "fire", "left"]) handset.press(key, 350);
    expect(heard).toEqual(["up", "fire", "left", "left"]);
  });
});

test.each(["nokia-e71", "motorola-e398"])("a scene gets each digit on the %s, and then it does not steer", (device) => {
  const { handset, heard } = listen(device, (heard) => ({ pressDigit: (digit) => heard.push(digit) > 0 }));
  for (const key of "0123456789") handset.press(key);
  expect(heard).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test.each(["nokia-e71", "motorola-e398"])("digits that no scene takes steer and fire on the %s", (device) => {
  const { handset, heard } = listen(device);
  for (const key of "24568") handset.press(key);
  expect(heard).toEqual(["up", "left", "fire", "right", "down"]);
});

test.each(["nokia-e71", "motorola-e398"])("star and pound stand in for the soft keys on the %s", (device) => {
  const { handset, canvas, heard } = listen(device);
  for (const key of "*#") handset.press(key);
  expect([heard, canvas.settings.soundOn]).toEqual([["softLeft"], false]);
});

test("a result ignores fire for a moment, but not the soft key", () => {
  const heard = [];
  const next = { label: "Next", go: () => heard.push("next") };
  const result = { title: "Won", lines: [], next, showMenu: () => heard.push("menu"), paintBackdrop() {} };
  const { handset } = stage("motorola-e398", () => new ResultScene(result));
  handset.play("0:fire 200:soft1 1500:fire");
  expect(heard).toEqual(["menu", "next"]);
});
