import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { LESSONS } from "../../emulator/learn/index.ts";
import { Draft } from "../../emulator/web/learn/editor/Draft.ts";
import { startingCode } from "../../emulator/web/learn/lessons/startingCode.ts";
import { readCode } from "../../emulator/web/learn/playground/readCode.ts";
import { WorkStore } from "../../emulator/web/storage/WorkStore.ts";

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
});

const reopen = () => new Draft(new WorkStore(), "playground", "start");

test("whatever is replaced is kept through reloads, until the student deletes it", () => {
  reopen().edit("mine");
  reopen().replace("start");
  reopen().edit("start!");
  for (const text of ["start", "first file", "second file"]) reopen().replace(text);
  expect(reopen().kept).toEqual(["first file", "start!", "mine"]);
  reopen().replace("mine");
  reopen().discard("start!");
  expect([reopen().text, reopen().kept]).toEqual(["mine", ["second file", "first file"]]);
});

test("the one spare version that the first release kept is still there after another reset", () => {
  localStorage.setItem("candybar-work:playground", readFileSync("tests/fixtures/formats/work-v1.json", "utf8"));
  reopen().replace("start");
  expect(reopen().kept).toEqual(["// My second try\n", "// My first try\n"]);
});

test("a step starts from the student's code of the last, once that has passed", () => {
  const work = new WorkStore();
  const step = { ...LESSONS[1], continues: LESSONS[0].id };
  work.change(step.continues, { code: "mine" });
  expect(startingCode(step, work)).toBe(step.start);
  work.change(step.continues, { passed: true });
  expect(startingCode(step, work)).toBe("mine");
});

test("a file opens the same with a byte order mark, CRLF or UTF-16, and a binary or huge one is refused by name", async () => {
  expect(await readCode(new File(["\uFEFFone\r\ntwo\r\n"], "Main.ts"))).toBe("one\ntwo\n");
  expect(await readCode(new File([Buffer.from("\uFEFFcafé\r\n", "utf16le")], "Main.ts"))).toBe("café\n");
  await expect(readCode(new File(["PK\0\0"], "game.jar"))).rejects.toThrow("game.jar is not TypeScript");
  await expect(readCode(new File(["x".repeat(300_000)], "Big.ts"))).rejects.toThrow("at most 256 KB");
});
