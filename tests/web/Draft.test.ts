import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { LESSONS } from "../../emulator/learn/index.ts";
import { Draft } from "../../emulator/web/learn/editor/Draft.ts";
import { languageToOpen, rememberLanguage } from "../../emulator/web/learn/editor/languageChoice.ts";
import { startingCode } from "../../emulator/web/learn/lessons/startingCode.ts";
import { WorkStore } from "../../emulator/web/storage/WorkStore.ts";

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
});

const reopen = () => new Draft(new WorkStore(), "playground", "typescript", "start");
const kept = () => reopen().kept.map((files) => files["Main.ts"]);

test("whatever is replaced is kept through reloads, until the student deletes it", () => {
  reopen().edit("mine");
  reopen().replace("start");
  reopen().edit("start!");
  for (const text of ["start", "first file", "second file"]) reopen().replace(text);
  expect(kept()).toEqual(["first file", "start!", "mine"]);
  reopen().replace("mine");
  reopen().discard("start!");
  expect([reopen().files["Main.ts"], kept()]).toEqual(["mine", ["second file", "first file"]]);
});

test("the one spare version that the first release kept is still there after another reset", () => {
  localStorage.setItem("candybar-work:playground", readFileSync("tests/fixtures/formats/work-v1.json", "utf8"));
  reopen().replace("start");
  expect(kept()).toEqual(["// My second try\n", "// My first try\n"]);
});

test("a step starts from the student's code of the last, once that has passed", () => {
  const work = new WorkStore();
  const step = { ...LESSONS[1], continues: LESSONS[0].id };
  new Draft(work, step.continues, "java", "").edit("mine");
  expect(startingCode(step, work, "java")).toBe(step.code.java.start);
  work.change(step.continues, { passed: true });
  expect([startingCode(step, work, "java"), startingCode(step, work, "typescript")]).toEqual([
    "mine",
    step.code.typescript.start,
  ]);
});

test("Java comes first, unless there is work in TypeScript or that was chosen", () => {
  const work = new WorkStore();
  work.change("old", { code: "mine" });
  const languages = () => [
    languageToOpen(work, "new"),
    languageToOpen(work, "old"),
    languageToOpen(work, "next", "old"),
  ];
  expect(languages()).toEqual(["java", "typescript", "typescript"]);
  rememberLanguage(work, "old", "java");
  rememberLanguage(work, "other", "typescript");
  expect(languages()).toEqual(["typescript", "java", "typescript"]);
});
