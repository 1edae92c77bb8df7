import fc from "fast-check";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { describe, expect, test } from "vitest";
import { PROFILES } from "../../../emulator/cli/profiles.ts";
import { suggestHandset } from "../../../emulator/handset/profile/suggestHandset.ts";
import { BadInput } from "../../../emulator/kernel/BadInput.ts";
import { jarNameIn, parseDescriptor } from "../../../emulator/suite/descriptor.ts";
import { readJar } from "../../../emulator/suite/jar/readJar.ts";
import { classFile, contentsOf, jarOf, MANIFEST, zipOf } from "../../support/jars.ts";

const read = (bytes, jad?) => readJar(bytes, "game.jar", jad && Buffer.from(jad));
const attributesOf = (text) => Object.fromEntries(parseDescriptor(Buffer.from(text)));
const indexEntryOf = (zip, name) => zip.lastIndexOf(name) - 46;

describe("a descriptor", () => {
  test("may have a BOM, CRLF, blank lines, colons and empty values", () => {
    const text = "\ufeffMIDlet-Name: 古代\r\n\r\nURL: http\r\n ://a:80/b\r\nEmpty:\r\nMIDlet-1: a,,Ma\r\n in\r\n";
    expect(attributesOf(text)).toEqual({
      "MIDlet-Name": "古代",
      URL: "http://a:80/b",
      Empty: "",
      "MIDlet-1": "a,,Main",
    });
  });

  test("may be wrapped at any byte, even inside a character", () => {
    const line = Buffer.from("Name: Тетрис 古代传说!");
    for (let at = 1; at < line.length; at++) {
      const wrapped = Buffer.concat([line.subarray(0, at), Buffer.from("\r\n "), line.subarray(at)]);
      expect(attributesOf(wrapped)).toEqual({ Name: "Тетрис 古代传说!" });
    }
  });

  test("in a JAD wins over the manifest, whose other attributes stay", () => {
    const { attributes, midlets } = read(jarOf({}, {}, "Demo: yes\nLevel: 1"), "Demo: no");
    expect([attributes.get("Demo"), attributes.get("Level"), midlets[0].className]).toEqual(["no", "1", "Main"]);
  });

  test.each([
    ["http://example.com/a/My%20Game.jar?id=1/2", "My Game.jar"],
    ["..\\dist\\100%.jar", "100%.jar"],
    ["..%2F..%2Fx.jar", "../../x.jar"],
  ])("names its JAR by the end of %s", (url, name) => {
    expect(jarNameIn(new Map([["MIDlet-Jar-URL", url]]))).toBe(name);
  });
});

describe("an odd archive", () => {
  const patched = (patch) => {
    const zip = jarOf({}, { "a.txt": "text ".repeat(9000), zzz: "" });
    patch(zip);
    return zip;
  };
  test.each([
    ["bytes before and after it", Buffer.concat([Buffer.from("#!junk"), patched(() => {}), Buffer.alloc(99)])],
    ["a name that is not UTF-8", patched((zip) => zip.writeUInt8(0xe9, zip.lastIndexOf("zzz")))],
    ["a nameless entry", patched((zip) => zip.writeUInt32LE(3 << 16, indexEntryOf(zip, "zzz") + 28))],
    ["a size that is too small", patched((zip) => zip.writeUInt32LE(1, indexEntryOf(zip, "a.txt") + 24))],
    ["a size that is too large", patched((zip) => zip.writeUInt32LE(2 ** 32 - 1, indexEntryOf(zip, "a.txt") + 24))],
    ["a lower-case manifest", patched((zip) => zip.write(MANIFEST.toLowerCase(), zip.lastIndexOf(MANIFEST)))],
  ])("may have %s", (_, zip) => {
    const { attributes, resources } = read(zip);
    expect([attributes.get("MIDlet-Name"), resources.get("a.txt").length]).toEqual(["Game", 45000]);
  });
});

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
  const desktop = { [MANIFEST]: "Main-Class: A", "A.class": classFile("A", { superclass: "java/lang/Object" }) };
  test.each([
    ["is cut off", () => jarOf().subarray(0, indexEntryOf(jarOf(), MANIFEST) - 5)],
    ["is empty", () => Buffer.alloc(0)],
    ["is a web page", () => Buffer.from("\n<!DOCTYPE html><title>Not found</title>")],
    ["is a JAD", () => Buffer.from("MIDlet-Name: Game")],
    ["is a desktop Java program", () => zipOf(desktop)],
    ["is an archive with a JAR inside", () => zipOf({ "game.jar": jarOf() }, 0)],
    ["is larger than the limit of 32 MB", () => Buffer.alloc(2 ** 25 + 1)],
    ["holds more than the limit of 20000", () => jarOf().fill(0xff, jarOf().length - 12, jarOf().length - 10)],
  ])("that %s is told so", (reason, make) => {
    expect(() => read(make())).toThrow(`game.jar ${reason}`);
  });

  test("that unpacks to too much is refused", () => {
    const zip = zipOf({ a: Buffer.alloc(2 ** 20), padding: "" });
    const [start, end] = [indexEntryOf(zip, "padding") - 47, indexEntryOf(zip, "padding")];
    const entries = Array.from({ length: 70 }, (_, index) =>
      Buffer.from(zip.subarray(start, end)).fill(48 + index, 46),
    );
    const tail = Buffer.from(zip.subarray(-22));
    tail.writeUInt32LE(70 * 47, 12);
    const bomb = Buffer.concat([Buffer.alloc(2 ** 17), zip.subarray(0, start), ...entries, tail]);
    expect(() => read(bomb)).toThrow("unpacks to more than the limit of 64 MB");
  });

  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const main = classFile("Main", { calls: ["Main vibrate (I)Z"], methods: { "keyPressed (I)V": [0x1b, 0x57] } });
  const files = { [MANIFEST]: "MIDlet-Name: Game\r\nMIDlet-1: Game, /i.png, Ma\r\n in", "Main.class": main };
  test.each([0, 6])("made by changing bytes, at compression %i, is read or refused", (level) => {
    const property = fc.property(edits, (changes) => {
      const zip = zipOf(files, level);
      for (const [at, byte] of changes) zip[at % zip.length] = byte;
      try {
        expect(suggestHandset(read(zip), PROFILES).reasons).not.toEqual([]);
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        expect(error.message).toMatch(/^game\.jar .*$/);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 250 });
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

describe("the MIDlets", () => {
  test("are those listed that are there, by number", () => {
    const files = { "p/B.class": classFile("p/B") };
    expect(contentsOf({}, files, "MIDlet-10: Me, too, /b.png, p.B\nMIDlet-2: Gone,,Gone").midlets).toEqual([
      { name: "Game", icon: "", className: "Main" },
      { name: "Me, too", icon: "/b.png", className: "p.B" },
    ]);
  });

  test("are searched for if none is listed", () => {
    const base = classFile("Base", { access: 0x401 });
    const zip = zipOf({
      "junk.class": "junk",
      "Base.class": base,
      "p/A.class": classFile("p/A", { superclass: "Base" }),
    });
    expect(read(zip).midlets).toEqual([{ name: "A", icon: "", className: "p.A" }]);
  });

  test.each(["", "MIDlet-Name: Game", "MIDlet-Vendor: Us"])(
    "of two suites that say only '%s' are kept apart",
    (text) => {
      const [a, b] = ["a", "b"].map((data) => {
        const { attributes } = read(zipOf({ [MANIFEST]: text, "Main.class": classFile("Main"), data }));
        return [attributes.get("MIDlet-Name"), attributes.get("MIDlet-Vendor")];
      });
      expect(a).not.toEqual(b);
    },
  );
});

test("a damaged class is named, and so is the API of a missing one", () => {
  const { classes } = contentsOf({}, { "p/Bad.class": "junk" });
  expect(() => classes.read("p/Bad")).toThrow("p.Bad: it is not a class file");
  expect(classes.explainMissing("javax/bluetooth/UUID")).toBe(
    "javax.bluetooth.UUID: Bluetooth (JSR 82) is not implemented",
  );
});
