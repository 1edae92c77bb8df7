import { Handset } from "candybar";
import { expect, test } from "vitest";
import { gamesMenu } from "../../emulator/handset/gamesMenu.ts";
import { DEVICES } from "../support/devices.ts";

test("the menu wraps around, and chooses by fire or the soft key, whatever the icons", () => {
  const games = ["a", "b", "c"].map((id) => ({ id, name: id.repeat(99), description: "", icon: "AAAA" }));
  const chosen = [];
  const handset = new Handset();
  handset.launch(gamesMenu(games, (id) => chosen.push(id), "b"));
  handset.play("0:fire 100:down 200:down 300:soft2 400:up 500:5");
  expect([chosen, handset.errors]).toEqual([["b", "a", "c"], []]);
});

const GAMES = ["a", "b", "c", "d", "e", "f", "g"].map((id) => ({ id, name: id, description: "", icon: null }));

function openOn(device, selectedId?) {
  const chosen = [];
  const handset = new Handset({ device, strict: true });
  handset.launch(gamesMenu(GAMES, (id) => chosen.push(id), selectedId));
  handset.advance(100);
  return { handset, chosen };
}

test.each(DEVICES)("the menu scrolls to the last game on the %s", (device) => {
  const { handset, chosen } = openOn(device, "f");
  const before = handset.screenHash;
  handset.play("0:down 100:fire");
  expect([chosen, handset.errors, handset.screenHash === before]).toEqual([["g"], [], false]);
});

test("a tap chooses a game, but not a tap on the heading", () => {
  const { handset, chosen } = openOn("nokia-5800");
  handset.play("0:100,40 200:100,160");
  expect(chosen).toEqual(["b"]);
});

test("a phone with no soft-key bar still shows the label", () => {
  const { handset } = openOn("siemens-s65");
  const { pixels, width } = handset.lcd();
  const bottom = pixels.slice(-14 * width);
  const labelColumns = [...bottom.keys()].filter((at) => bottom[at] === -1).map((at) => at % width);
  expect(labelColumns.length).toBeGreaterThan(20);
  expect(Math.max(...labelColumns)).toBeLessThan(width / 2);
});

test("a suite of several MIDlets opens a list of them, which Back leaves", () => {
  const games = [GAMES[0], { ...GAMES[1], midlets: GAMES.slice(2, 4) }];
  const chosen = [];
  const handset = new Handset();
  handset.launch(gamesMenu(games, (id) => chosen.push(id), "d"));
  handset.play("0:fire 100:soft1 200:up 300:fire 400:down 500:fire 600:up 700:fire");
  expect([chosen, handset.errors]).toEqual([["d", "a", "c"], []]);
});
