import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { candybar, folderWith } from "../../support/cli.ts";
import { classFile, jarOf } from "../../support/jars.ts";

const LCDUI = "javax/microedition/lcdui";
const MASCOT = "com/mascotcapsule/micro3d/v3/Figure";
const picture = (width, height) => ({ "title.png": PNG.sync.write(new PNG({ width, height })) });
/** `if (code == n) {}` for each. */
const comparing = (...codes) => ({
  methods: { "keyPressed (I)V": codes.flatMap((code) => [0x1b, 0x10, code & 0xff, 0x9f, 0, 3]) },
});

/** Uses a class only after asking `Class.forName` for it. */
const probing = (name) => ({
  classes: [name],
  strings: [name.replaceAll("/", ".")],
  calls: ["java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class;"],
});

/** What the command line says of a JAR as it starts it. */
async function notesOn(jar, options = [], name = "game.jar") {
  return (await candybar("run", folderWith({ [name]: jar })(name), "--ms", "0", ...options)).stderr;
}

const ON_OLDEST = ["--device", "nokia-3510i"];

test("what is lacking goes by its API, or else by its class", async () => {
  const classes = [
    "javax/microedition/sip/SipHeader",
    "[Ljavax/obex/Operation;",
    "java/awt/Frame",
    "java/util/Vector",
    "com/nokia/Own",
  ];
  const files = { "com/nokia/Own.class": classFile("com/nokia/Own"), "junk.class": "junk" };
  expect(await notesOn(jarOf({ classes }, files))).toContain(
    "not implemented: SIP (JSR 180), OBEX (JSR 82), java.awt.Frame. ",
  );
});

test("newer members are found through a game's own subclass, and told from their older namesakes", async () => {
  const calls = ["View setFullScreenMode (Z)V", "View getTitle ()V", "java/util/Random nextInt (I)I"];
  calls.push(`${LCDUI}/Image createImage (II)L${LCDUI}/Image;`, `${LCDUI}/Font getFont (III)L${LCDUI}/Font;`);
  const view = classFile("View", { superclass: `${LCDUI}/Canvas`, methods: { "getTitle ()V": [] } });
  const notes = await notesOn(jarOf({ calls }, { "View.class": view }), ON_OLDEST);
  expect(notes.match(/^warning: .*/gm)).toEqual([
    expect.stringMatching(/MIDP 2\.0[^:]*: Canvas\.setFullScreenMode\. /),
    expect.stringMatching(/CLDC 1\.1[^:]*: Random\.nextInt\(int\)\. /),
  ]);
});

test.each([
  ["an instruction", { methods: { "a ()V": [0x03, 0x86, 0x57] } }, true],
  ["a descriptor", { calls: ["java/lang/Math sqrt (D)D"] }, true],
  ["neither dup nor a class called Form", { methods: { [`a (L${LCDUI}/Form;)V`]: [0x03, 0x59, 0x58] } }, false],
])("floating point shows in %s", async (_, options, isFound) => {
  expect(/floating.point/i.test(await notesOn(jarOf(options), ON_OLDEST))).toBe(isFound);
});

test.each([
  ["nothing in particular", jarOf()],
  ["a picture of 176×204", jarOf({}, picture(176, 204))],
  ["its key codes among others", jarOf(comparing(-6, -7, -21, -22))],
  ["a maker's API that it can do without", jarOf(probing("com/siemens/mp/game/Light"))],
  ["its own 3D API", jarOf({ classes: ["com/motorola/graphics/j3d/Figure"] }, picture(240, 320))],
])("the default handset is kept for %s", async (_, jar) => {
  expect(await notesOn(jar)).toMatch(/^Motorola E398: /m);
});

test.each([
  ["sony-ericsson-k800i", "key codes", jarOf(comparing(-1, -2, -3, -4, -5))],
  ["sony-ericsson-k800i", "a picture of 240×320", jarOf({}, picture(240, 320))],
  ["nokia-e71", "file name says 320×240", jarOf(), "game_320x240.jar"],
  ["nokia-6230i", "descriptor says 208×208", jarOf({}, {}, "Nokia-MIDlet-Original-Display-Size: 208,208")],
  ["siemens-s65", "Siemens' API", jarOf({ classes: ["com/siemens/mp/game/Light"] })],
  ["sony-ericsson-k800i", "can use Bluetooth", jarOf(probing("javax/bluetooth/LocalDevice"))],
  ["sony-ericsson-\\w+", "Mascot Capsule", jarOf({ classes: [MASCOT], ...comparing(-21, -22) }), "game_320x240.jar"],
])("%s is suggested for: %s", async (id, reason, jar, name?) => {
  expect(await notesOn(jar, [], name)).toMatch(new RegExp(`running on ${id};.*${reason}`));
});
