import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { describe, expect, test } from "vitest";
import { readJar } from "../../../emulator/suite/jar/readJar.ts";
import { candybar, folderWith } from "../../support/cli.ts";
import { classFile, indexEntryOf, jarOf, MANIFEST, zipOf } from "../../support/jars.ts";

const read = (bytes, jad?) => readJar(bytes, "game.jar", jad);

describe("an archive that has lost its index", () => {
  const files = { "a.txt": "text ".repeat(40), "inner.zip": zipOf({ b: "b" }), "last.txt": "the end" };
  const ofJarTool = (level) => {
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const [path, bytes] of read(jarOf({}, files)).resources) {
      const file = level === 0 ? new ZipPassThrough(path) : new ZipDeflate(path);
      zip.add(file);
      file.push(bytes, true);
    }
    zip.end();
    return Buffer.concat(chunks);
  };

  test.each([
    ["sizes before each file", jarOf({}, files)],
    ["sizes after each file", ofJarTool(6)],
    ["sizes after each stored file", ofJarTool(0)],
  ])("with %s, is read wherever the cut is, unless that is in a file", (_, zip) => {
    const { resources } = read(zip);
    const index = indexEntryOf(zip, MANIFEST);
    for (let end = index; end < zip.length; end++) expect(read(zip.subarray(0, end)).resources).toEqual(resources);
    for (let end = zip.lastIndexOf("last.txt", index) - 20; end < index; end++) {
      expect(() => read(zip.subarray(0, end))).toThrow("game.jar is cut off");
    }
  });
});

describe("bad input", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const main = classFile("Main", { calls: ["Main vibrate (I)Z"], methods: { "keyPressed (I)V": [0x1b, 0x57] } });
  const files = { [MANIFEST]: "MIDlet-Name: Game\r\nMIDlet-1: Game, /i.png, Ma\r\n in", "Main.class": main };
  test.each([0, 6])("made by changing bytes, at compression %i, is read or refused", async (level) => {
    const path = folderWith()("game.jar");
    const property = fc.asyncProperty(edits, async (changes) => {
      const zip = zipOf(files, level);
      for (const [at, byte] of changes) zip[at % zip.length] = byte;
      writeFileSync(path, zip);
      const { status, stderr } = await candybar("run", path, "--ms", "0");
      expect(stderr).toMatch(status === 2 ? /^candybar: game\.jar .*\n$/ : /\d frames?\n$/);
    });
    await fc.assert(property, { seed: 7, numRuns: 250 });
  });

  test("in a JAD never loses the MIDlet or its name", () => {
    const zip = zipOf(files);
    const property = fc.property(edits, (changes) => {
      const jad = Buffer.from(files[MANIFEST]);
      for (const [at, byte] of changes) jad[at % jad.length] = byte;
      const { midlets, attributes } = read(zip, jad);
      expect([midlets[0].className, Boolean(attributes.get("MIDlet-Name"))]).toEqual(["Main", true]);
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});
