import { MemoryStorage } from "candybar";
import { expect, test } from "vitest";
import { candybar } from "../../support/cli.ts";
import { fingerOn } from "../finger.ts";
import { monkey } from "../monkey.ts";
import { hunt, openMenu, playOut, startGame } from "./player.ts";

test.each(["motorola-e398", "nokia-3410", "sony-ericsson-t610", "nokia-e71"])(
  "a wave is cleared through the keypad of the %s",
  (device) => {
    const session = startGame({ device });
    const { game, handset } = session;
    playOut(session, hunt, () => game.wave === 2);
    expect([game.wave, game.state, handset.errors]).toEqual([2, "ready", []]);
  },
);

test("all eight waves are won through the keypad", () => {
  // This player never dodges, so it takes a kind garden.
  const session = startGame({ seed: 2 });
  playOut(session, hunt);
  const { scene } = session.handset.midlet.canvas.stagehand;
  expect([session.game.wave, scene.result.title, session.handset.errors]).toEqual([8, "GARDEN SAVED!", []]);
});

test("a game is lost, and its score is the best on the next launch", () => {
  const storage = new MemoryStorage();
  const session = startGame({ storage });
  const { game, handset } = session;
  playOut(session, hunt, () => game.score > 20);
  playOut(session, () => []);
  expect([game.state, game.lives]).toEqual(["lost", 0]);
  const nextLaunch = openMenu({ storage });
  expect(nextLaunch.midlet.canvas.settings.bestScore).toBe(game.score);
  const result = handset.screenHash;
  handset.press("fire", 1000);
  expect(handset.screenHash).toBe(result);
  handset.press("fire");
  expect(handset.screenHash).toBe(nextLaunch.screenHash);
});

test("the bee follows a finger and stings until it is lifted", () => {
  const { handset, game } = startGame({ device: "nokia-5800" });
  const finger = fingerOn(handset);
  const { left, top, cell } = handset.midlet.canvas.layout;
  const middleOf = (column, row) => [left + column * cell + cell / 2, top + row * cell + cell / 2];
  const row = game.garden.rows - 2;
  const stingsIn = (ticks) =>
    Array.from({ length: ticks }, () => {
      handset.advance(30);
      return game.stings.length;
    }).some((count) => count > 0);
  finger.down(...middleOf(12, 3));
  finger.move(...middleOf(2, row));
  expect([stingsIn(60), game.bee.x, game.bee.y]).toEqual([true, 2 * 32, row * 32]);
  finger.up(...middleOf(2, row));
  handset.advance(800);
  expect(stingsIn(20)).toBe(false);
});

test("a call pauses the game until Resume", () => {
  const { handset, game } = startGame();
  handset.advance(2000);
  handset.call();
  const { caterpillars } = game;
  handset.play("2000:hangup", 4000);
  expect(game.caterpillars).toBe(caterpillars);
  handset.press("fire", 300);
  expect(game.caterpillars).not.toEqual(caterpillars);
});

test("Exit destroys the MIDlet", () => {
  const handset = openMenu();
  handset.play("0:down 200:fire", 500);
  expect([handset.state, handset.errors]).toEqual(["destroyed", []]);
});

test.each(["motorola-v600", "nokia-3410", "siemens-s65", "nokia-5800"])(
  "random keys, taps and calls raise nothing on the %s",
  (device) => {
    expect(monkey("caterpillar", device, { steps: 150, opening: "500:fire" })).toEqual([]);
  },
);

test("the porting lab finds nothing on awkward phones", async () => {
  const devices = "nokia-3410,sony-ericsson-t610,nokia-6600";
  const { stdout } = await candybar("port", "caterpillar", "--devices", devices, "--json");
  expect(JSON.parse(stdout).devices.map(({ findings }) => findings)).toEqual([[], [], []]);
}, 30_000);
