import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { PROFILES } from "../../../emulator/cli/profiles.ts";
import { suggestHandset } from "../../../emulator/handset/profile/suggestHandset.ts";
import { readJar } from "../../../emulator/suite/jar/readJar.ts";
import { studyJar } from "../../../emulator/suite/jar/studyJar.ts";
import { classFile, contentsOf, jarOf } from "../../support/jars.ts";

const LCDUI = "javax/microedition/lcdui";
const picture = (width, height) => ({ "title.png": PNG.sync.write(new PNG({ width, height })) });
/** `if (code == n) {}` for each. */
const comparing = (...codes) => ({
  methods: { "keyPressed (I)V": codes.flatMap((code) => [0x1b, 0x10, code & 0xff, 0x9f, 0, 3]) },
});

test("what is lacking goes by its API, or else by its class", () => {
  const classes = [
    "javax/bluetooth/UUID",
    "[Ljavax/obex/Operation;",
    "java/awt/Frame",
    "java/util/Vector",
    "com/nokia/Own",
  ];
  const files = { "com/nokia/Own.class": classFile("com/nokia/Own"), "junk.class": "junk" };
  expect(studyJar(contentsOf({ classes }, files)).lacking).toEqual(["Bluetooth (JSR 82)", "java.awt.Frame"]);
});

test("newer members are found through a game's own subclass, and told from their older namesakes", () => {
  const calls = ["View setFullScreenMode (Z)V", "View getTitle ()V", "java/util/Random nextInt (I)I"];
  calls.push(`${LCDUI}/Image createImage (II)L${LCDUI}/Image;`, `${LCDUI}/Font getFont (III)L${LCDUI}/Font;`);
  const view = classFile("View", { superclass: `${LCDUI}/Canvas`, methods: { "getTitle ()V": [] } });
  expect(studyJar(contentsOf({ calls }, { "View.class": view })).apis).toMatchObject([
    { api: "MIDP 2.0", names: ["Canvas.setFullScreenMode"] },
    { api: "CLDC 1.1", names: ["an overload of Random.nextInt"] },
  ]);
});

test.each([
  ["an instruction", { methods: { "a ()V": [0x03, 0x86, 0x57] } }, "Main"],
  ["a descriptor", { calls: ["java/lang/Math sqrt (D)D"] }, "Main"],
  ["neither dup nor a class called Form", { methods: { [`a (L${LCDUI}/Form;)V`]: [0x03, 0x59, 0x58] } }, undefined],
])("floating point shows in %s", (_, options, user) => {
  expect(studyJar(contentsOf(options)).floatingPoint).toBe(user);
});

test.each([
  ["motorola-e398", "Nothing in it", contentsOf()],
  ["motorola-e398", "176×204", contentsOf({}, picture(176, 204))],
  ["motorola-e398", "key codes", contentsOf(comparing(-6, -7, -21, -22))],
  ["sony-ericsson-k800i", "key codes", contentsOf(comparing(-1, -2, -3, -4, -5))],
  ["sony-ericsson-k800i", "a picture of 240×320", contentsOf({}, picture(240, 320))],
  ["nokia-e71", "file name says 320×240", readJar(jarOf(), "game_320x240.jar")],
  ["nokia-6230i", "descriptor says 208×208", contentsOf({}, {}, "Nokia-MIDlet-Original-Display-Size: 208,208")],
  ["siemens-s65", "Siemens' API", contentsOf({ classes: ["com/siemens/mp/game/Light"] })],
])("%s is suggested for: %s", (id, reason, contents) => {
  const { profile, reasons } = suggestHandset(contents, PROFILES);
  expect([profile.id, reasons.join(" ")]).toEqual([id, expect.stringContaining(reason)]);
});
