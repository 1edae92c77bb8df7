import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Handset, loadSuite } from "candybar";

const suite = loadSuite(fileURLToPath(new URL("Main.ts", import.meta.url)));

/** A phone with no screen, whose time passes only when the test says so. */
function launch(device = "motorola-e398") {
  const handset = new Handset({ device });
  handset.launch(suite);
  return { handset, game: handset.midlet.game };
}

test("the first star falls into the basket", () => {
  const { handset, game } = launch();
  handset.advance(4000);
  assert.equal(game.score, 1);
  assert.deepEqual(handset.errors, []);
});

test("the left key moves the basket", () => {
  const { handset, game } = launch();
  const before = game.basketX;
  handset.press("left", 200);
  assert.ok(game.basketX < before);
});

test("the game waits during a call", () => {
  const { handset, game } = launch();
  handset.play("500:call", 600);
  const before = game.starY;
  handset.advance(1000);
  assert.equal(game.starY, before);
  handset.play("0:hangup", 200);
  assert.ok(game.starY > before);
});

test("the best score outlives the battery", () => {
  const { handset } = launch();
  handset.play("4000:battery");
  handset.launch(suite);
  assert.equal(handset.midlet.game.best, 1);
});
