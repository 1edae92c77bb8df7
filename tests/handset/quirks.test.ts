import { Handset } from "candybar";
import {
  ByteArrayInputStream,
  Canvas,
  Command,
  DateField,
  Display,
  Font,
  Form,
  GameCanvas,
  Image,
  LayerManager,
  Sprite,
} from "candybar/midp";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { runCase } from "../api/packs/cases.ts";
import { PROFILE_FIELDS } from "../support/devices.ts";
import { IdleMidlet, launch, onPhone, pixelAt, show } from "../support/phone.ts";

/** Shows a Canvas that logs its key events and Commands, after `prepare(canvas)`. */
function logging(options, prepare?) {
  const log = [];
  class Logger extends Canvas {
    paint() {}
    keyPressed(code) {
      log.push(`+${code}`);
    }
    keyReleased(code) {
      log.push(`^${code}`);
    }
  }
  const shown = show(() => {
    const canvas = new Logger();
    canvas.setCommandListener({ commandAction: (command) => void log.push(command.getLabel()) });
    prepare?.(canvas);
    return canvas;
  }, options);
  const play = (script) => {
    shown.handset.play(script, 1000);
    return log.splice(0);
  };
  return { ...shown, play };
}

/** Paints one frame with `paint(g)`. */
function painted(device, paint) {
  class Picture extends Canvas {
    paint(g) {
      paint(g);
    }
  }
  const { handset } = show(() => new Picture(), { device });
  handset.advance(100);
  return handset;
}

/** The colour inside a Nokia polygon whose corner is at (at, at), over white. */
function insidePolygon(device, at, argb) {
  const handset = runCase(device, ["NokiaGraphics.Polygon", at, argb | 0]);
  return pixelAt(handset.screenshot(), 5, 5);
}

const addOk = (canvas) => canvas.addCommand(new Command("Go", Command.OK, 1));
const fullScreen = (canvas) => canvas.setFullScreenMode(true);
const k750i = new Handset({ device: "sony-ericsson-k750i" }).profile;

/** For each quirk: what a MIDlet observes, then a phone that has it and one that has not, each with the result. */
const CASES = {
  "date-field-ignores-edits": [
    (device) => {
      const { handset, screen } = show(() => new Form(null, [new DateField(null, DateField.DATE)]), { device });
      handset.play("0:fire");
      return handset.evaluate(() => screen.get(0).getDate()?.getTime());
    },
    ["motorola-v600", undefined],
    ["motorola-e398", Date.UTC(2006, 9, 12)],
  ],
  "soft-keys-need-commands": [
    (device) => logging({ device }, addOk).play("0:soft1 200:soft2"),
    ["sony-ericsson-t610", ["Go"]],
    ["sony-ericsson-k750i", ["Go", "+-7", "^-7"]],
  ],
  "soft-keys-need-full-screen": [
    (device) =>
      [undefined, fullScreen, (canvas) => [fullScreen(canvas), addOk(canvas)]].map(
        (prepare) => logging({ device }, prepare).play("0:soft2").length > 0,
      ),
    ["nokia-e71", [false, true, false]],
    ["nokia-6300", [true, true, true]],
  ],
  "soft-keys-never-release": [
    (device) => logging({ device }).play("0:soft1 200:fire"),
    ["samsung-d500", ["+-6", "+-5", "^-5"]],
    ["nokia-6300", ["+-6", "^-6", "+-5", "^-5"]],
  ],
  "commands-also-send-keys": [
    (device) => logging({ device }, addOk).play("0:soft1").sort(),
    [{ ...k750i, quirks: ["commands-also-send-keys"] }, ["+-6", "Go", "^-6"]],
    [k750i, ["Go"]],
  ],
  "exit-command-added": [
    (device) => {
      const { handset, play } = logging({ device }, addOk);
      play("0:soft2");
      return handset.state;
    },
    ["nokia-6600", "destroyed"],
    ["nokia-6300", "active"],
  ],
  "full-screen-height-wrong": [
    (device) => {
      const { handset, screen } = logging({ device }, fullScreen);
      return { told: screen.getHeight(), shown: handset.canvas.height };
    },
    ["nokia-6600", { told: 144, shown: 208 }],
    ["nokia-6230i", { told: 208, shown: 208 }],
  ],
  "full-screen-clears-title": [
    (device) => {
      const { handset, screen } = logging({ device }, (canvas) => [canvas.setTitle("Snake"), fullScreen(canvas)]);
      return handset.evaluate(() => screen.getTitle());
    },
    ["motorola-e398", null],
    ["nokia-6300", "Snake"],
  ],
  "draw-rgb-ignores-translate": [
    (device) => {
      const picture = painted(device, (g) => {
        g.translate(5, 0);
        g.drawRGB(Int32Array.of(0xff0000), 0, 1, 1, 0, 1, 1, false);
      }).screenshot();
      return [1, 6].filter((x) => pixelAt(picture, x, 0) === 0xff0000);
    },
    ["sony-ericsson-k800i", [1]],
    ["sony-ericsson-k750i", [6]],
  ],
  "polygons-ignore-alpha": [
    (device) => insidePolygon(device, 1, 0x00ff0000),
    ["sony-ericsson-k750i", 0xff0000],
    ["nokia-6300", 0xffffff],
  ],
  "polygons-vanish-at-edge": [
    (device) => [0, 1].map((at) => insidePolygon(device, at, 0xffff0000)),
    ["nokia-e71", [0xffffff, 0xff0000]],
    ["nokia-6300", [0xff0000, 0xff0000]],
  ],
  "long-text-crashes": [
    (device) =>
      [200, 201].map((length) => painted(device, (g) => g.drawString("x".repeat(length), 0, 0, 0)).errors.length),
    ["nokia-3510i", [0, 1]],
    ["nokia-3410", [0, 0]],
  ],
  "width-stops-at-newline": [
    (device) => {
      const width = (text) => onPhone(() => Font.getDefaultFont().stringWidth(text), { device });
      return width("one\ntwo") === width("one");
    },
    ["nokia-3510i", true],
    ["nokia-6230i", false],
  ],
  "baseline-wrong": [
    (device) => onPhone(() => Font.getDefaultFont().getBaselinePosition() === 1, { device }),
    ["nokia-6230i", true],
    ["nokia-6300", false],
  ],
  "key-states-always-zero": [
    (device) => {
      const { handset, screen } = show(() => new (class extends GameCanvas {})(false), { device });
      handset.play("100:up", 300);
      return handset.evaluate(() => screen.getKeyStates());
    },
    ["siemens-s65", 0],
    ["nokia-6300", GameCanvas.UP_PRESSED],
  ],
  "view-window-moves-layers": [
    (device) => {
      let sprite: Sprite;
      const picture = painted(device, (g) => {
        const layers = new LayerManager();
        sprite = new Sprite(Image.createRGBImage([0xff0000], 1, 1, false));
        sprite.setPosition(10, 0);
        layers.append(sprite);
        for (const x of [2, 4]) layers.setViewWindow(x, 0, 20, 20);
        layers.paint(g, 0, 0);
      }).screenshot();
      return [sprite.getX(), pixelAt(picture, 6, 0)];
    },
    ["siemens-s65", [6, 0xff0000]],
    ["nokia-6300", [10, 0xff0000]],
  ],
  "image-closes-stream": [
    (device) => {
      let closes = 0;
      class Watched extends ByteArrayInputStream {
        close() {
          closes++;
        }
      }
      onPhone(() => Image.createImage(new Watched(PNG.sync.write(new PNG({ width: 1, height: 1 })))), { device });
      return closes;
    },
    ["sony-ericsson-k750i", 1],
    ["nokia-6300", 0],
  ],
};

describe.each(PROFILE_FIELDS.quirks.items.enum)("%s", (quirk) => {
  test.each([
    ["shows on a phone that has it", 1, true],
    ["does not show on another", 2, false],
  ])("%s", (_, column, hasQuirk) => {
    const [observe] = CASES[quirk];
    const [device, expected] = CASES[quirk][column];
    expect(new Handset({ device }).profile.quirks.includes(quirk)).toBe(hasQuirk);
    expect(observe(device)).toEqual(expected);
  });
});

test.each([
  ["nokia-3410", [0x16210f, 0xa3c285]],
  ["nokia-3510i", [0x112233, 0xffeedd]],
])("a dark and a light colour on the %s", (device, shown) => {
  const picture = painted(device, (g) => {
    for (const [x, color] of [0x102030, 0xf0e0d0].entries()) {
      g.setColor(color);
      g.fillRect(x, 0, 1, 1);
    }
  }).screenshot();
  expect([pixelAt(picture, 0, 0), pixelAt(picture, 1, 0)]).toEqual(shown);
});

test.each([
  ["motorola-v600", false],
  ["nokia-6300", true],
])("translucent pixels blend on the %s: %s", (device, blends) => {
  const picture = painted(device, (g) => {
    g.setColor(0);
    g.fillRect(0, 0, 1, 1);
    g.drawRGB(Int32Array.of(0x80ffffff), 0, 1, 0, 0, 1, 1, true);
  }).screenshot();
  expect(![0, 0xffffff].includes(pixelAt(picture, 0, 0))).toBe(blends);
});

test("a phone may report fewer colours than it shows", () => {
  const numColors = (device) => onPhone((handset) => Display.getDisplay(handset.midlet).numColors(), { device });
  expect([k750i.screen.colors, numColors(k750i), numColors("nokia-6300")]).toEqual([262144, 65536, 16777216]);
});

describe("the descriptor's switches", () => {
  const noKeypad = { "Nokia-MIDlet-On-Screen-Keypad": "no" };

  test.each([
    ["nokia-5800", {}, 360],
    ["nokia-5800", noKeypad, 640],
    ["nokia-5800", { "Nokia-MIDlet-On-Screen-Keypad": "gameactions" }, 360],
    ["nokia-e71", noKeypad, 240],
  ])("the %s with %j has a full screen %i high", (device, attributes, height) => {
    expect(logging({ device, attributes }, fullScreen).screen.getHeight()).toBe(height);
  });

  test.each([
    ["nokia-5800", {}, "active"],
    ["nokia-5800", { "Nokia-MIDlet-Background-Event": "pause" }, "paused"],
    ["nokia-6600", { "Nokia-MIDlet-Background-Event": "pause" }, "active"],
  ])("a call leaves the %s with %j %s", (device, attributes, state) => {
    const handset = launch(IdleMidlet, { device, attributes });
    handset.call();
    expect(handset.state).toBe(state);
  });

  test("the on-screen keypad sends keys and shows them held, unless it is switched off", () => {
    const taps = "0:180,460 200:180,530 400:20,460 600:20,380";
    const { handset, play } = logging({ device: "nokia-5800" }, fullScreen);
    expect(play(taps)).toEqual(["+-1", "^-1", "+-5", "^-5", "+55", "^55", "+-6", "^-6"]);
    const atRest = pixelAt(handset.lcd(), 130, 460);
    handset.keyDown("up");
    expect(pixelAt(handset.lcd(), 130, 460)).not.toBe(atRest);

    expect(logging({ device: "nokia-5800", attributes: noKeypad }, fullScreen).play(taps)).toEqual([]);
    expect(logging({ device: "nokia-6300" }).play("0:20,310")).toEqual([]);
  });
});
