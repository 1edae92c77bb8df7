import { Handset } from "candybar";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { unzip } from "../../../emulator/suite/jar/unzip.ts";
import { rehearsalJar } from "../../../emulator/web/phone/rehearsal/rehearsalJar.ts";
import { candybar, folderWith } from "../../support/cli.ts";
import { classFile, indexEntryOf, jarOf, MANIFEST, zipOf } from "../../support/jars.ts";
import { launchJar } from "../../support/java.ts";
import { suiteFrom } from "../../support/suites.ts";

const read = (bytes, jad?) => suiteFrom({ "game.jar": bytes, "game.jad": jad });
const attributesOf = (text) => Object.fromEntries(read(jarOf(), text).attributes);
const runJar = (zip, ...options) =>
  candybar("run", folderWith({ "game.jar": zip })("game.jar"), "--ms", "0", ...options);

test.each([2 ** 18 - 1, 2 ** 18, 2 ** 18 + 1, 2 ** 20])(
  "a file of %i bytes that packs well comes out whole",
  (size) => {
    const file = Buffer.alloc(size, "level");
    const files = unzip(zipSync({ before: file.subarray(1, 99), file, after: file.subarray(2, 99) }), "game.jar");
    expect([file.equals(files.get("file")), file.subarray(1, 99).equals(files.get("before"))]).toEqual([true, true]);
  },
);

test("the JAR with which the page warms up plays without a fault", () => {
  const handset = new Handset();
  handset.launch(read(rehearsalJar().jar));
  handset.advance(200);
  expect([handset.errors, handset.frames > 1]).toEqual([[], true]);
});

describe("a descriptor", () => {
  test("may have a BOM, CRLF, blank lines, colons and empty values", () => {
    const text = "\ufeffMIDlet-Name: 古代\r\n\r\nURL: http\r\n ://a:80/b\r\nEmpty:\r\nMIDlet-1: a,,Ma\r\n in\r\n";
    expect(attributesOf(text)).toMatchObject({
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
      expect(attributesOf(wrapped)).toMatchObject({ Name: "Тетрис 古代传说!" });
    }
  });

  test("in a JAD wins over the manifest, whose other attributes stay", () => {
    const { attributes } = read(jarOf({}, {}, "Demo: yes\nLevel: 1"), "Demo: no");
    expect([attributes.get("Demo"), attributes.get("Level"), attributes.get("MIDlet-1")]).toEqual([
      "no",
      "1",
      "Game,,Main",
    ]);
  });

  test.each([
    ["http://example.com/a/My%20Game.jar?id=1/2", "My Game.jar"],
    ["..\\dist\\100%.jar", "100%.jar"],
    ["..%2F..%2Fx.jar", "../../x.jar"],
  ])("names its JAR by the end of %s", (url, name) => {
    expect(() => suiteFrom({ "game.jad": `MIDlet-Jar-URL: ${url}` })).toThrow(`put its JAR, ${name}, in`);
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
});

describe("the MIDlets", () => {
  test("are those listed that are there, by number", async () => {
    const zip = jarOf({}, { "p/B.class": classFile("p/B") }, "MIDlet-10: Me, too, /b.png, p.B\nMIDlet-2: Gone,,Gone");
    expect((await runJar(zip)).stderr).toContain("chooses from 1 Game, 2 Me, too\n");
    expect((await runJar(zip, "--midlet", "p.B")).status).toBe(0);
  });

  test("are searched for if none is listed", async () => {
    const base = classFile("Base", { access: 0x401 });
    const zip = zipOf({
      "junk.class": "junk",
      "Base.class": base,
      "p/A.class": classFile("p/A", { superclass: "Base" }),
    });
    expect((await runJar(zip, "--midlet", "2")).stderr).toMatch(/it has 1 A\n$/);
    expect((await runJar(zip, "--midlet", "p.A")).status).toBe(0);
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

test.each([
  ["p/Bad", "p.Bad: it is not a class file"],
  ["javax/obex/Operation", "javax.obex.Operation: OBEX (JSR 82) is not implemented"],
])("what is wrong with %s is named", (className, cause) => {
  // A `new` of the class that the pool names first.
  const main = { classes: [className], methods: { "startApp ()V": [0xbb, 0, 2] } };
  const handset = launchJar(jarOf(main, { "p/Bad.class": "junk" }));
  expect(handset.errors[0].message).toContain(cause);
});
