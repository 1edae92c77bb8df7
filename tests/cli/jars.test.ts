import { loadSuite } from "candybar";
import { expect, test } from "vitest";
import { candybar, folderWith } from "../support/cli.ts";
import { classFile, jarOf } from "../support/jars.ts";

const THROWS = { methods: { "startApp ()V": [0x01, 0xbf] } };
const SIP = { classes: ["javax/microedition/sip/SipHeader"] };
const FLOATS = { methods: { "unused (F)V": [] } };

async function findingsOf(jar, ...args) {
  const path = folderWith({ "a.jar": jar })("a.jar");
  const { stdout } = await candybar(
    "port",
    path,
    "--device",
    "motorola-e398",
    "--keys",
    "",
    "--ms",
    "100",
    "--json",
    ...args,
  );
  return JSON.parse(stdout).devices[0].findings;
}

test("a JAR finds its JAD, and a JAD its JAR, in any letter case", () => {
  const jad = "MIDlet-Jar-URL: http://example.com/my%20game.jar\nLevel: ";
  const at = folderWith({ "My Game.JAR": jarOf(), "my game.jad": `${jad}1`, "other.jad": `${jad}2` });
  expect(["My Game.JAR", "other.jad"].map((name) => loadSuite(at(name)).attributes.get("Level"))).toEqual(["1", "2"]);
});

test("a JAR finds a JAD of another name by its URL", () => {
  const at = folderWith({ "a.jar": jarOf(), "b.jad": "MIDlet-Jar-URL: a.jar\nLevel: 1", "c.jad": "Level: 2" });
  expect(loadSuite(at("a.jar")).attributes.get("Level")).toBe("1");
});

test.each([
  [
    "a.jad",
    "MIDlet-Jar-URL: http://example.com/b.jar",
    "a.jad only describes a game: put its JAR, b.jar, in the same folder",
  ],
  ["a.jar", "<html>", "a.jar is a web page, not a JAR; download the game itself"],
])("a bad %s gets one sentence", async (name, text, message) => {
  const result = await candybar("run", folderWith({ [name]: text })(name));
  expect(result).toEqual({ status: 2, stdout: "", stderr: `candybar: ${message}\n` });
});

test("--midlet chooses by number or name, and an uncaught exception shows its Java stack", async () => {
  const path = folderWith({ "a.jar": jarOf({}, { "B.class": classFile("B", THROWS) }, "MIDlet-2: Second,,B") })(
    "a.jar",
  );
  expect(await candybar("run", path)).toMatchObject({ status: 0, stderr: expect.stringContaining("1 Game, 2 Second") });
  expect((await candybar("run", path, "--midlet", "2")).stderr).toContain("\tat B.startApp");
  const { errors } = JSON.parse((await candybar("run", path, "--midlet", "second", "--json")).stdout);
  expect(errors[0].stack).toMatch(/^java\.lang\.NullPointerException.*\n\tat B\.startApp/);
  expect((await candybar("run", path, "--midlet", "3")).status).toBe(2);
});

test("run takes the handset that suits a JAR, names what is lacking, and a recording plays again", async () => {
  const at = folderWith({ "a.jar": jarOf(SIP) });
  const { status, stderr } = await candybar("run", at("a.jar"), "--strict", "--record", at("run.json"));
  expect([status, stderr]).toEqual([0, expect.stringMatching(/running on sony.*\nnote: not implemented: SIP/)]);
  const replay = await candybar("run", at("a.jar"), "--replay", at("run.json"));
  expect([replay.status, replay.stderr]).toEqual([0, expect.not.stringContaining("last picture")]);
});

test("an API that is only named does not bite, and one that is probed is only a warning", async () => {
  const probing = { ...SIP, strings: ["javax.microedition.sip.SipHeader"], calls: ["java/lang/Class forName ()V"] };
  expect(await findingsOf(jarOf(SIP), "--strict")).toMatchObject([{ code: "missing-api", severity: "error" }]);
  expect(await findingsOf(jarOf(probing), "--strict")).toMatchObject([{ code: "missing-api", severity: "warning" }]);
});

test("floating point that never runs is found, and bites in strict mode", async () => {
  expect(await findingsOf(jarOf(FLOATS))).toMatchObject([{ code: "floating-point", time: 0 }]);
  const jar = folderWith({ "a.jar": jarOf(FLOATS) })("a.jar");
  expect((await candybar("run", jar, "--strict", "--device", "motorola-e398")).status).toBe(1);
});

test.each([
  ["a string constant", jarOf({ strings: ["开始"] }), true],
  ["GBK text", jarOf({}, { "a.txt": Buffer.from("bfaacabcd3cecfb70a", "hex") }), true],
  ["windows-1251 text", jarOf({}, { "a.txt": Buffer.from("cdeee2e0ff20e8e3f0e0", "hex") }), false],
])("CJK glyphs are decided by %s", (_, jar, isNeeded) => {
  expect("cjkGlyphs" in loadSuite(folderWith({ "a.jar": jar })("a.jar"))).toBe(isNeeded);
});
