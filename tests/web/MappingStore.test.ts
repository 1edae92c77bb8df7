import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { DEFAULT_MAPPING } from "../../emulator/web/controls/Mapping.ts";
import { MappingStore } from "../../emulator/web/controls/MappingStore.ts";

const V1 = readFileSync("tests/fixtures/formats/keys-v1.json", "utf8");
const SNAKE = "snake-ii.jar";

function open(text) {
  const stored = new Map([["candybar-keys", text]]);
  vi.stubGlobal("localStorage", { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
  const store = new MappingStore();
  const keysOf = (game, ...codes) => codes.map((code) => store.mappingFor(game).keyboard.get(code));
  return { store, keysOf, text: () => stored.get("candybar-keys") };
}

test("version 1 opens: a game's keys lie over those of all games, and those over the defaults", () => {
  const { store, keysOf } = open(V1);
  expect(keysOf("other", "KeyW", "KeyE", "KeyC", "KeyQ")).toEqual(["up", "soft2", undefined, "soft1"]);
  expect(keysOf(SNAKE, "KeyW", "KeyE", "KeyC", "KeyQ")).toEqual(["2", "soft2", undefined, "soft1"]);
  expect(store.mappingFor(SNAKE)).toMatchObject({ directions: "digits", diagonals: true });
  expect(store.mappingFor("other")).toMatchObject({ directions: "joystick", diagonals: false });
  expect(store.mappingFor(SNAKE).gamepad.get("button3")).toBe("fire");
});

test("a change keeps what is unknown here, and what another tab has stored", () => {
  const { store, text } = open(V1.replace('"all"', '"later": 7, "all"'));
  new MappingStore().bind("other", "gamepad", "button0", "5");
  store.bind(undefined, "keyboard", "KeyC", "call");
  store.reset(SNAKE, "gamepad");
  expect(JSON.parse(text())).toEqual({
    ...JSON.parse(V1),
    later: 7,
    all: { keyboard: { KeyW: "up", KeyE: "soft2" }, gamepad: { button3: "fire" } },
    games: { [SNAKE]: { keyboard: { KeyW: "2" } }, other: { gamepad: { button0: "5" } } },
  });
});

test("what is damaged gives the defaults", () => {
  const all = { keyboard: { KeyQ: "jump", Tab: "fire", F1: null }, gamepad: 3, directions: "round", diagonals: 1 };
  for (const text of ["{", JSON.stringify({ ...JSON.parse(V1), all, games: null })])
    expect(open(text).store.mappingFor("constructor")).toEqual(DEFAULT_MAPPING);
});

test("a newer version is left alone, and a change still takes effect", () => {
  const newer = V1.replace('"version": 1', '"version": 2');
  const { store, keysOf, text } = open(newer);
  store.bind(undefined, "keyboard", "KeyJ", "fire");
  expect([keysOf(SNAKE, "KeyJ", "KeyW"), text()]).toEqual([["fire", "soft2"], newer]);
  expect(store.problem.value).toContain("newer Candybar");
});
