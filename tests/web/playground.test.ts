import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { findProfile } from "../../emulator/cli/profiles.ts";
import { LESSONS } from "../../emulator/learn/index.ts";
import { buildJava } from "../../emulator/web/learn/build/buildJava.ts";
import { buildTypeScript } from "../../emulator/web/learn/build/buildTypeScript.ts";
import { suggestJava } from "../../emulator/web/learn/build/suggestJava.ts";
import { pathsOf } from "../../emulator/web/learn/editor/Files.ts";
import { placeOfError } from "../../emulator/web/learn/editor/placeOfError.ts";
import { extrasOf } from "../../emulator/web/learn/lessons/adaptLesson.ts";
import { checkFiles } from "../../emulator/web/learn/playground/checkFiles.ts";
import { packFragment, unpackFragment } from "../../emulator/web/learn/playground/codeLink.ts";
import { readFiles } from "../../emulator/web/learn/playground/readFiles.ts";

const read = (files) =>
  readFiles(
    Object.entries(files).map(([path, data]) => [path, new Blob([data])]),
    256,
  );
const folder = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [`my-game/${path.replaceAll("\\", "/")}`, readFileSync(join(root, path))]),
  );

test("what `candybar new` makes opens and builds, as a folder or an archive", async () => {
  const script = await read(folder("emulator/cli/template"));
  expect(pathsOf(script)).toEqual(["Main.ts", "best.ts", "res/star.png"]);
  expect(Object.keys(buildTypeScript(script, "Game").program.modules)).toEqual(["Main.ts", "best.ts"]);

  const java = await read({
    "game.zip": zipSync({ ...folder("emulator/cli/javaTemplate"), "my-game/build/A.java": strToU8("") }),
  });
  expect(pathsOf(java)).toEqual(["Main.java", "Best.java", "Game.java"]);
  expect(buildJava(java, "Game").program.fileName).toBe("Game.jar");
});

test("a file opens the same with a byte order mark, CRLF or UTF-16, and a binary or huge one is refused by name", async () => {
  expect(await read({ "Main.ts": "\uFEFFone\r\ntwo\r\n" })).toEqual({ "Main.ts": "one\ntwo\n" });
  expect(await read({ "A.JAVA": Buffer.from("\uFEFFcafé\r\n", "utf16le") })).toEqual({ "A.java": "café\n" });
  await expect(read({ "A.java": Buffer.from('"café"', "latin1") })).rejects.toThrow("A.java is not in UTF-8");
  await expect(read({ "game.ts": "PK\0\0" })).rejects.toThrow("game.ts is not code");
  await expect(read({ "Big.ts": "x".repeat(300_000) })).rejects.toThrow("Big.ts is too large");
});

test("the page builds every lesson's starting code, with its resources and descriptor", () => {
  const faults = LESSONS.flatMap((lesson) => {
    const { id, code, device } = lesson;
    const java = buildJava({ "Main.java": code.java.start, ...extrasOf(lesson) }, id, findProfile(device));
    return [java, buildTypeScript({ "Main.ts": code.typescript.start, ...extrasOf(lesson) }, id)].flatMap(
      ({ faults }) => faults,
    );
  });
  expect(faults).toEqual([]);
});

test("a lone Java file is named after its public class", async () => {
  expect(pathsOf(await read({ "battery.java": "public class Main {}" }))).toEqual(["Main.java"]);
});

test("a fault names its file", () => {
  const files = { "Main.ts": 'import { a } from "./lib/a.js";\na();', "lib/a.ts": '\nimport { b } from "../b";\nb();' };
  expect(buildTypeScript(files, "").faults).toMatchObject([{ file: "lib/a.ts", line: 2 }]);
  expect(placeOfError("Error\n    at a (lib/a.ts:3:1)\n    at Main.ts:2:1", files)).toEqual({
    file: "lib/a.ts",
    line: 3,
  });

  const java = { "A.java": "package game;\nclass A extends javax.microedition.lcdui.game.Layer {}" };
  expect(buildJava(java, "", findProfile("nokia-3410")).faults[0].message).toContain("Nokia 3410 lacks");
  expect(placeOfError("Oops\n\tat game.A.run(A.java:2)", java)).toEqual({ file: "A.java", line: 2 });
});

test.each(["../A.java", "/A.java", "a//A.java", "a/./A.java", "res/", "notes.txt", "B.ts"])("%s is refused", (path) => {
  expect(() => checkFiles({ "Main.java": "", [path]: "" })).toThrow();
});

test("a link carries the files, and one that is damaged, newer, a bomb or too long is refused", () => {
  const files = { "game/Main.java": "// ☃", "res/a.bin": "AQID" };
  const fragment = packFragment(files);
  expect(unpackFragment(fragment)).toEqual(files);
  expect(() => unpackFragment(fragment.slice(0, -8))).toThrow("cut short");
  expect(() => unpackFragment(fragment.replace("=1.", "=2."))).toThrow("newer");
  const bomb = Buffer.from(deflateSync(strToU8(JSON.stringify({ "A.java": " ".repeat(2e7) })))).toString("base64url");
  expect(() => unpackFragment(`#code=1.${bomb}`)).toThrow("damaged");
  const noise = Buffer.from(crypto.getRandomValues(new Uint8Array(40_000))).toString("base64");
  expect(() => packFragment({ ...files, "res/a.bin": noise })).toThrow("the limit is 32,000");
});

test("a link of version 1 opens", () => {
  const fragment = readFileSync("tests/fixtures/formats/link-v1.txt", "utf8").trim();
  expect(unpackFragment(fragment)).toEqual({ "Main.java": "// Handed out\n", "res/dot.bin": "AQID" });
});

test.each([
  ["void paint(Graphics g) { g.", "drawString", "repaint"],
  ["Graphics.", "HCENTER", "drawString"],
  ["Display.getDisplay(this).", "setCurrent", "drawString"],
  ["System.out.", "println", "gc"],
  ["class A extends Canvas { int lives; void f() { ", "getGameAction", "drawString"],
  ["class A extends Canvas { int lives; void f() { this.", "lives", "Graphics"],
])("after %s comes %s", (before, wanted, unwanted) => {
  const labels = suggestJava(before, before).map(({ label }) => label);
  expect([labels.includes(wanted), labels.includes(unwanted)]).toEqual([true, false]);
});
