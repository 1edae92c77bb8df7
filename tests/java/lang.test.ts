import { beforeAll, expect, test } from "vitest";
import { launchJava } from "../support/java.ts";

function run() {
  const handset = launchJava("lang-phone");
  handset.advance(20_000);
  expect(handset.errors).toEqual([]);
  return handset.stdout;
}

let stdout = "";
beforeAll(() => {
  stdout = run();
});

const answerTo = (name) => Object.fromEntries(stdout.split("\n").map((line) => line.split(": ")))[name];

test.each([
  ["d.bin", "P"],
  ["./d.bin", "P"],
  ["/d.bin", "R"],
  ["../d.bin", "R"],
  ["only.bin", "O"],
  ["//p/d.bin", "P"],
  ["/P/D.BIN", "P"],
  ["\\p\\d.bin", "P"],
  ["none", "null"],
])("a class in a package that opens %s reads %s", (name, content) => {
  expect(answerTo(`resource ${name}`)).toBe(content);
});

test("one read takes in a whole resource", () => {
  expect(answerTo("one read")).toBe("40000 Z");
});

test("every byte survives a trip through a String in the default charset", () => {
  expect(answerTo("bytes kept")).toBe("256");
});

test("Class.forName finds only what this phone has, and nothing of the emulator's", () => {
  const names = [
    "javax.microedition.lcdui.Canvas",
    "com.nokia.mid.ui.FullCanvas",
    "candybar.media.PhonePlayer",
    "Orphan",
  ];
  expect(names.map(answerTo)).toEqual(["found", "hidden", "hidden", "hidden"]);
});

test("the heap is a phone's, and collecting it takes next to no time", () => {
  expect(Number(answerTo("heap"))).toBeLessThan(4_000_000);
  expect(Number(answerTo("collecting"))).toBeLessThan(10);
});

test("identity hashes differ from each other, but not from one run to the next", () => {
  expect(new Set(answerTo("hashes").split(" ")).size).toBe(2);
  expect(run()).toBe(stdout);
});

test("CLDC's rules hold where the desktop's differ", () => {
  expect(["upper case", "plus sign", "exit"].map(answerTo)).toEqual([
    "6",
    "java.lang.NumberFormatException",
    "java.lang.SecurityException",
  ]);
});

test("a text that doubles for ever runs out of memory", () => {
  expect(answerTo("endless text")).toBe("java.lang.OutOfMemoryError");
});

test("printStackTrace shows the Java stack", () => {
  expect(stdout).toMatch(/java\.lang\.IllegalStateException: on purpose\n\tat Main\.fail.*\n\tat Main\.startApp/);
});
