import { Handset } from "candybar";
import { expect, test } from "vitest";
import { gamesMenu } from "../../emulator/handset/gamesMenu.ts";

test("the menu wraps around, and chooses by fire or the soft key, whatever the icons", () => {
  const games = ["a", "b", "c"].map((id) => ({ id, name: id.repeat(99), description: "", icon: "AAAA" }));
  const chosen = [];
  const handset = new Handset();
  handset.launch(gamesMenu(games, (id) => chosen.push(id), "b"));
  handset.play("0:fire 100:down 200:down 300:soft2 400:up 500:5");
  expect([chosen, handset.errors]).toEqual([["b", "a", "c"], []]);
});
