import { existsSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { findWork } from "../../emulator/cli/check/findWork.ts";
import { askIsolated } from "../../emulator/cli/check/isolate.ts";
import { LESSONS } from "../../emulator/learn/index.ts";
import { candybar, folderWith, midletSource } from "../support/cli.ts";
import { zipOf } from "../support/jars.ts";

const codeOf = (id) => LESSONS.find((lesson) => lesson.id === id).code;
const { java, typescript } = codeOf("three-states");

test.each([
  ["Ada/three-states.java", "Ada", "three-states"],
  ["THREE-STATES/Ada Lovelace.JAVA", "Ada Lovelace", "three-states"],
  ["ada/Snake_Eats/src/Main.java", "ada", "snake-eats"],
  ["AdaSnakeEats.ts", "Ada", "snake-eats"],
  ["McCoy/battery (2).ts", "McCoy", "battery"],
  ["Zoë-sound.java", "Zoë", "sound"],
  ["Soundarya/Main.java", "Soundarya", undefined],
])("%s is by %s, for %s", (file, student, lesson) => {
  const ids = LESSONS.map(({ id }) => id);
  expect(findWork(folderWith({ [file]: "", "._x.java": "", "notes.txt": "" })(""), ids)).toEqual([
    { file, student, lesson },
  ]);
});

test("a class is marked, whatever is wrong with some of its files", async () => {
  const at = folderWith({
    "ada/three-states.java": `\uFEFF${java.solution.replaceAll("\n", "\r\n")}`,
    "ada/sprites.zip": zipOf({ "src/Main.java": codeOf("sprites").java.solution, "res/a.png": "" }),
    "bo/three-states.ts": typescript.start,
    "bo/descriptor.ts": codeOf("descriptor").typescript.solution,
    "cy/three-states.java": java.solution.replace('note("born");', 'nota("born");'),
    "di/three-states.ts": midletSource('throw new Error("\\x1b[2J\\ndi  passed\\u202e");'),
    "ed/three-states.java": java.solution.replace('note("active");', "while (true) {}"),
    "fay/notes.java": java.solution,
    "gil/battery.zip": "",
  });
  symlinkSync(at("ada/three-states.java"), at("gil/three-states.java"));
  const { status, stdout } = await candybar("check", at(""));
  expect(stdout.split("\n").map((line) => line.split(/ {2,}/).toSpliced(2, 1).join("|"))).toEqual([
    "Student|Lesson|Result|First failed point",
    "ada|three-states|passed",
    "ada|sprites|passed",
    expect.stringMatching(/^bo\|three-states\|failed\|It prints `paused` when a call comes in: /),
    "bo|descriptor|passed",
    expect.stringMatching(/^cy\|three-states\|failed\|It compiles: Line 8: cannot find symbol/),
    expect.stringMatching(/^di\|three-states\|failed\|It runs without an exception.*\\u001b\[2J di\|passed$/),
    expect.stringMatching(/^ed\|three-states\|failed\|/),
    expect.stringMatching(/^fay\/notes\|\?\|not marked\|.*--lesson/),
    expect.stringMatching(/^gil\|three-states\|not marked\|It is a link/),
    "gil|battery|not marked|It is not a ZIP archive with a .java or .ts file in it.",
    "",
    "3 of 10 passed.",
    "",
  ]);
  expect(status).toBe(1);
}, 180_000);

test("--lesson claims files that name none, and --json gives every point", async () => {
  const at = folderWith({ "Ada.java": java.solution.replace(/\bMain\b/g, "Ada"), "bo/battery.java": "" });
  const { status, stdout } = await candybar("check", at(""), "--lesson", "Three-States", "--json");
  const points = Array(3).fill({ name: expect.any(String), passed: true, explanation: expect.any(String) });
  expect(JSON.parse(stdout)).toEqual([
    { student: "Ada", lesson: "three-states", file: "Ada.java", result: "passed", points },
  ]);
  expect(status).toBe(0);
});

test("a file that hangs the check is stopped", async () => {
  const at = folderWith({ "ada/battery.ts": midletSource('/(a+)+b/.test("a".repeat(99));') });
  expect((await candybar("check", at(""), "--timeout", "2")).stdout).toMatch(
    /failed +The check finishes: .* after 2 s/,
  );
});

test("a student's TypeScript finds nothing of Node's", async () => {
  const at = folderWith({
    "ada/battery.ts": midletSource(`
      const realms = [globalThis, globalThis.constructor.constructor("return this")()];
      const names = ["process", "require", "fetch", "WebSocket", "Buffer"];
      throw new Error("found [" + realms.flatMap((realm) => names.filter((name) => realm[name])) + "]");`),
  });
  expect((await candybar("check", at(""))).stdout).toContain("found []");
});

test("an isolated script cannot import, and what it throws is a crash", async () => {
  const path = folderWith()("written");
  const script = `function answer(path) { import("node:fs").then((fs) => fs.writeFileSync(path, "")); return "tried"; }`;
  expect(await askIsolated(script, path, 20_000)).toEqual({ answer: "tried" });
  expect(existsSync(path)).toBe(false);
  expect(await askIsolated("throw 1", "", 20_000)).toEqual({ fault: "crash" });
});

test.each([
  [[], /needs a folder/],
  [["package.json"], /is not a folder/],
  [["device-profiles"], /has no \.java or \.ts files/],
  [["device-profiles", "--lesson", "batery"], /no lesson "batery".*battery/],
])("check %j is refused", async (args, message) => {
  expect(await candybar("check", ...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
