import { readFileSync } from "node:fs";
import { Handset, loadSuite } from "candybar";
import { Canvas, Display, Font, System } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { candybar, folderWith } from "../support/cli.ts";
import { DEVICES, profileOf } from "../support/devices.ts";
import { IdleMidlet, launch, onPhone } from "../support/phone.ts";

const USUAL = [-1, -2, -3, -4, -5, -6, -7];

/** Canvas, full-screen Canvas, colours, font heights, the codes of the arrows, fire and soft keys, and key repeat. */
const SEEN = {
  "motorola-e398": ["176x182", "176x204", 65536, [17, 17, 17], [-1, -6, -2, -5, -20, -21, -22], true],
  "motorola-v600": ["176x182", "176x204", 32768, [17, 17, 17], [1, 6, 2, 5, 20, 21, 22], false],
  "nokia-3410": ["96x54", null, 2, [9, 12, 13], USUAL, false],
  "nokia-3510i": ["96x54", null, 4096, [9, 12, 16], USUAL, true],
  "nokia-6600": ["176x144", "176x144", 65536, [15, 16, 21], USUAL, true],
  "nokia-6230i": ["208x156", "208x208", 65536, [18, 22, 26], USUAL, true],
  "nokia-6300": ["240x248", "240x320", 16777216, [18, 21, 26], USUAL, true],
  "nokia-e71": ["320x198", "320x240", 16777216, [19, 21, 24], USUAL, true],
  "nokia-5800": ["360x240", "360x360", 16777216, [24, 27, 30], USUAL, true],
  "samsung-d500": ["176x196", "176x220", 65536, [12, 16, 18], USUAL, false],
  "siemens-s65": ["132x176", "132x176", 65536, [12, 15, 23], [-59, -60, -61, -62, -26, -1, -4], true],
  "sony-ericsson-t610": ["128x127", null, 65536, [12, 14, 17], [-1, -2, -3, -4, -5], true],
  "sony-ericsson-k750i": ["176x176", "176x220", 65536, [15, 18, 22], USUAL, true],
  "sony-ericsson-k800i": ["240x266", "240x320", 65536, [18, 22, 26], USUAL, true],
};

/** CLDC, MIDP, the platform up to its firmware version, and whether a call brings pauseApp. */
const IDENTITY = {
  "motorola-e398": ["1.0", "2.0", "j2me", true],
  "motorola-v600": ["1.0", "2.0", null, true],
  "nokia-3410": ["1.0", "1.0", "Nokia3410", false],
  "nokia-3510i": ["1.0", "1.0", "Nokia3510i", false],
  "nokia-6600": ["1.0", "2.0", "Nokia6600", false],
  "nokia-6230i": ["1.1", "2.0", "Nokia6230i", false],
  "nokia-6300": ["1.1", "2.0", "Nokia6300", false],
  "nokia-e71": ["1.1", "2.0", "NokiaE71-1", false],
  "nokia-5800": ["1.1", "2.1", "Nokia5800d-1", false],
  "samsung-d500": ["1.1", "2.0", "j2me", false],
  "siemens-s65": ["1.1", "2.0", "S65", false],
  "sony-ericsson-t610": ["1.0", "1.0", "SonyEricsson T610 series", false],
  "sony-ericsson-k750i": ["1.1", "2.0", "SonyEricssonK750i", false],
  "sony-ericsson-k800i": ["1.1", "2.0", "SonyEricssonK800i", false],
};

class Witness extends Canvas {
  heard = [];
  paint() {}
  keyPressed(code) {
    this.heard.push(code);
  }
  hideNotify() {
    this.heard.push("hideNotify");
  }
}

class WitnessMidlet extends IdleMidlet {
  canvas = new Witness();
  startApp() {
    Display.getDisplay(this).setCurrent(this.canvas);
  }
  pauseApp() {
    this.canvas.heard.push("pauseApp");
  }
}

function witness(device) {
  const handset = launch(WitnessMidlet, { device });
  return { handset, canvas: handset.midlet.canvas };
}

describe.each(Object.keys(SEEN))("a MIDlet on the %s", (device) => {
  const [size, fullSize, colors, fontHeights, codes, repeats] = SEEN[device];
  const [cldc, midp, platform, pauses] = IDENTITY[device];

  test("sees its screen and fonts", () => {
    const { handset, canvas } = witness(device);
    handset.evaluate(() => {
      const sizes = [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE];
      expect(sizes.map((fontSize) => Font.getFont(0, 0, fontSize).getHeight())).toEqual(fontHeights);
      expect(Display.getDisplay(handset.midlet).numColors()).toBe(colors);
      expect(`${canvas.getWidth()}x${canvas.getHeight()}`).toBe(size);
      if (!fullSize) return;
      canvas.setFullScreenMode(true);
      expect(`${canvas.getWidth()}x${canvas.getHeight()}`).toBe(fullSize);
    });
  });

  test("gets its key codes and game actions", () => {
    const { handset, canvas } = witness(device);
    if (fullSize) handset.evaluate(() => canvas.setFullScreenMode(true));
    for (const key of ["up", "down", "left", "right", "fire", "soft1", "soft2"]) handset.press(key);
    expect(canvas.heard).toEqual(codes);
    const actions = codes.slice(0, 5).map((code) => canvas.getGameAction(code));
    expect(actions).toEqual([Canvas.UP, Canvas.DOWN, Canvas.LEFT, Canvas.RIGHT, Canvas.FIRE]);
    expect([canvas.hasRepeatEvents(), canvas.hasPointerEvents()]).toEqual([repeats, device === "nokia-5800"]);
  });

  test("hears of a call", () => {
    const { handset, canvas } = witness(device);
    handset.call();
    expect(canvas.heard).toEqual(pauses ? ["hideNotify", "pauseApp"] : ["hideNotify"]);
  });

  test("reads its properties", () => {
    const read = (name) => onPhone(() => System.getProperty(`microedition.${name}`), { device });
    expect([read("configuration"), read("profiles")]).toEqual([`CLDC-${cldc}`, `MIDP-${midp}`]);
    expect(read("platform")?.split("/")[0] ?? null).toBe(platform);
    expect(`${read("locale")} ${read("encoding")}`).toMatch(/^en\S* ISO-?8859[-_]1$/);
  });
});

test("the E71's digit keys send letters that still steer, and the 5800 has no digits to steer with", () => {
  const e71 = witness("nokia-e71");
  e71.handset.play("0:2 100:4 200:5 300:0");
  expect(String.fromCharCode(...e71.canvas.heard)).toBe("tfgm");
  expect(e71.canvas.heard.map((code) => e71.canvas.getGameAction(code))).toEqual([1, 2, 8, 0]);
  const touch = witness("nokia-5800");
  touch.handset.play("0:2 100:7");
  expect(touch.canvas.heard).toEqual([55]);
});

test("the D500's soft keys are FIRE, and the 6300 names a digit for UP", () => {
  expect(witness("samsung-d500").canvas.getGameAction(-7)).toBe(Canvas.FIRE);
  expect(witness("nokia-6300").canvas.getKeyCode(Canvas.UP)).toBe(Canvas.KEY_NUM2);
});

const copyOf = (id) => structuredClone(profileOf(id));

describe("the folder", () => {
  test("is listed with the default first, then by maker", () => {
    expect(DEVICES.filter((id) => id in SEEN)).toEqual(Object.keys(SEEN));
  });
});

describe("a profile's text", () => {
  const text = readFileSync("tests/fixtures/formats/profile-v1.json", "utf8");
  const runOn = (profile) =>
    candybar(
      "run",
      "tests/java/hello/program.jar",
      "--ms",
      "0",
      "--json",
      "--device",
      folderWith({ "a.json": profile })("a.json"),
    );

  test("of version 1 opens, also with a byte order mark and CRLF", async () => {
    const result = await runOn(text);
    expect(result.status).toBe(0);
    expect(await runOn(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(result);
    expect(witness(JSON.parse(text)).canvas.getHeight()).toBe(54);
  });

  test.each([
    ['{ "version": 1, }', "a.json is not valid JSON: "],
    ["", "a.json is not valid JSON: "],
    ["null", "a.json: the profile: expected an object, not null\n"],
    ["[]", "a.json: the profile: expected an object, not a list\n"],
    ['{ "version": 2, "hologram": true }', "a.json: version: expected 1, not 2, in a profile that names no family\n"],
  ])("%j is refused", async (bad, message) => {
    expect(await runOn(bad)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("has a limit", async () => {
    expect((await runOn(text.padEnd(100_000))).status).toBe(0);
    expect((await runOn(text.padEnd(100_001))).stderr).toContain("limit is 100000 characters");
  });
});

/** Sets the field at `path`, or removes it if `value` is undefined. */
function change(profile, path, value) {
  const parent = path.slice(0, -1).reduce((object, name) => object[name], profile);
  if (value === undefined) delete parent[path.at(-1)];
  else parent[path.at(-1)] = value;
  return profile;
}

test.each([
  ["screen.width", "360", 'screen.width: expected a number, not "360"'],
  ["screen.width", 360.5, "screen.width: expected a whole number, not 360.5"],
  ["screen.width", 5000, "screen.width: expected at most 1024, not 5000"],
  ["screen.colors", 256, "screen.colors: expected one of 2, 4096, 65536, 262144, 16777216, not 256"],
  ["screen.colours", 2, "screen.colours: there is no such field"],
  ["limits", undefined, "limits: this field is missing"],
  ["platform.midp", 2, 'platform.midp: expected one of "1.0", "2.0", "2.1", not 2'],
  ["quirks", "baseline-wrong", 'quirks: expected a list, not "baseline-wrong"'],
  ["quirks.0", "slow", 'quirks.0: expected one of "soft-keys-need-commands", '],
  ["id", "My Phone", 'id: expected lower-case letters, digits and hyphens, not "My Phone"'],
  ["look.text", "red", 'look.text: expected a colour such as #1a2b3c, not "red"'],
  ["screen.canvas.width", 361, "screen.canvas: does not fit on the 360×640 LCD"],
  ["screen.keypad.height", 281, "screen.keypad: does not fit on the 360×640 LCD"],
  ["screen.keypad.y", 359, "screen.keypad: overlaps fullCanvas"],
  ["screen.touch", false, "screen.keypad: only a touch screen has a keypad on it"],
  ["screen.tint", { ink: "#000000", paper: "#ffffff" }, "screen.tint: only a screen with 2 colours has a tint"],
  ["switches.0.screen.fullCanvas.y", 1, "switches.0.screen.fullCanvas: does not fit on the 360×640 LCD"],
  ["switches.1.call", undefined, 'switches.1: a switch needs "call" or "screen"'],
  ["keys.codes.soft2", -6, 'keys.codes.soft2: "soft1" has the code -6 too'],
  ["keys.codes.send", -10, 'keys.codes.send: expected one of "0", '],
  ["keys.actions.UP", [], "keys.actions.UP: every game action needs a key"],
  ["keys.actions.UP", ["2"], 'keys.actions.UP: "2" is not in keys.codes'],
  ["keys.actions.UP", ["north"], 'keys.actions.UP.0: expected the name of a key, or a key code, not "north"'],
  ["keys.actions.FIRE", ["up"], 'keys.actions.FIRE: "up" already gives UP'],
  ["commands.menuKey", "menu", 'commands.menuKey: "menu" is not in keys.codes'],
  ["estimates.0", "limits.hep", 'estimates.0: this profile has no field "limits.hep"'],
  ["skin.body.width", 300, "skin.screen: the LCD reaches to "],
])("%s set to %j is refused with the field and the reason", (field, value, message) => {
  const profile = change(copyOf("nokia-5800"), field.split("."), value);
  expect(() => new Handset({ device: profile })).toThrow(`the profile: ${message}`);
});

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((name) => [[...path, name], ...pathsIn(value[name], [...path, name])]);
}

test("a damaged profile is refused, or else runs Arkanoid with no fault of the emulator's", () => {
  const arkanoid = loadSuite("arkanoid");
  const number = fc.constantFrom(-1, 0, 1, 2, 3, 6, 7, 40, 64, 1024, 2 ** 30, 0.5);
  const anything = fc.constantFrom(undefined, null, true, "", "tiny", "soft2", "1.0", "#000000", [], {}, 1);
  const damage = fc.constantFrom(...DEVICES.map(profileOf)).chain(({ id, skin: _, estimates: __, ...fields }) => {
    const paths = pathsIn(fields);
    const sizes = paths.filter((path) => /^(width|height|x|y|scale|heap|jar)$/.test(path.at(-1)));
    const edit = fc.oneof(fc.tuple(fc.constantFrom(...paths), anything), fc.tuple(fc.constantFrom(...sizes), number));
    return fc.tuple(fc.constant(id), edit);
  });
  const outcomes = { refused: 0, ran: 0 };
  fc.assert(
    fc.property(damage, ([id, [path, value]]) => {
      let handset: Handset;
      try {
        handset = new Handset({ device: change(copyOf(id), path, value) });
      } catch (error) {
        expect(error.name).toBe("BadInput");
        outcomes.refused++;
        return;
      }
      handset.launch(arkanoid);
      handset.play("2000:fire 2100:fire 2200:call", 2250);
      expect(handset.lcd().width).toBe(handset.profile.screen.width);
      expect(handset.errors).toEqual([]);
      outcomes.ran++;
    }),
    { seed: 3, numRuns: 200 },
  );
  expect(Math.min(outcomes.refused, outcomes.ran)).toBeGreaterThan(30);
});
