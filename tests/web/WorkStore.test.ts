import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { examine } from "../../emulator/web/backup/examine.ts";
import { WorkStore } from "../../emulator/web/storage/WorkStore.ts";

const V1 = readFileSync("tests/fixtures/formats/work-v1.json", "utf8");
const KEY = "candybar-work:three-states";
const stored = new Map();
const setItem = vi.fn((key, text) => stored.set(key, text));

beforeEach(() => {
  stored.clear();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem });
});

test("version 1 opens, and a change keeps fields that are unknown here", () => {
  stored.set(KEY, V1.replace("{", '{ "later": 7,'));
  const work = new WorkStore();
  const { format, version, ...fields } = JSON.parse(V1);
  expect(work.get("three-states")).toEqual(fields);
  work.change("three-states", { answer: 2 });
  expect(JSON.parse(stored.get(KEY))).toEqual({ format, version: version + 1, ...fields, later: 7, answer: 2 });
});

test("version 2 opens", () => {
  const text = readFileSync("tests/fixtures/formats/work-v2.json", "utf8");
  const { format, version, ...fields } = JSON.parse(text);
  stored.set(KEY, text);
  expect(new WorkStore().get("three-states")).toEqual(fields);
});

test("a backup takes Java work of version 2, and none of a newer one", () => {
  const value = readFileSync("tests/fixtures/formats/work-v2.json", "utf8");
  const item = { kind: "text", key: `${KEY}.java`, value, files: [] };
  expect(examine(item)).toEqual({ title: "Lesson work: three-states, in Java" });
  expect(examine({ ...item, value: value.replace('"version": 2', '"version": 3') })).toBeInstanceOf(Error);
});

test("two tabs keep each other's work", () => {
  const [one, other] = [new WorkStore(), new WorkStore()];
  one.change("a", { code: "first" });
  other.change("b", { code: "second" });
  other.change("a", { passed: true });
  expect(["a", "b"].map((id) => one.get(id))).toEqual([{ code: "first", passed: true }, { code: "second" }]);
});

test("a failed write is told, still takes effect, and is made with the next", () => {
  const work = new WorkStore();
  setItem.mockImplementationOnce(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  work.change("a", { code: "mine" });
  expect([work.get("a"), work.failure.value]).toEqual([{ code: "mine" }, expect.stringContaining("is full")]);
  work.change("a", { answer: 0 });
  expect([new WorkStore().get("a"), work.failure.value]).toEqual([{ code: "mine", answer: 0 }, undefined]);
});

test("a newer version is left alone, and a damaged field is passed over", () => {
  const newer = V1.replace('"version": 1', '"version": 3');
  stored.set(KEY, newer).set("candybar-work:b", V1.replace("true", '"yes"'));
  const work = new WorkStore();
  work.change("three-states", { code: "mine" });
  expect([stored.get(KEY), work.failure.value]).toEqual([newer, expect.stringContaining("newer Candybar")]);
  expect(Object.keys(work.get("b"))).toEqual(["code", "replaced", "answer"]);
});
