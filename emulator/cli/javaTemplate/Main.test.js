import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Handset, loadSuite } from "candybar";

// This compiles the sources in src/.
const suite = loadSuite(fileURLToPath(new URL(".", import.meta.url)));

/** A phone with no screen, whose time passes only when the test says so. */
function launch(device = "motorola-e398") {
  const handset = new Handset({ device });
  handset.launch(suite);
  return handset;
}

test("the first star falls into the basket", () => {
  const handset = launch();
  handset.advance(4000);
  assert.match(handset.stdout, /score 1/);
  assert.deepEqual(handset.errors, []);
});

test("the left key moves the basket from under it", () => {
  const handset = launch();
  handset.play("100:left+1000", 4000);
  assert.match(handset.stdout, /score 0/);
});

test("the game waits during a call", () => {
  const handset = launch();
  handset.play("500:call", 10_000);
  assert.equal(handset.stdout, "");
  handset.play("0:hangup", 4000);
  assert.match(handset.stdout, /score 1/);
});

test("the best score outlives the battery", () => {
  const handset = launch();
  handset.play("4000:battery");
  handset.launch(suite);
  handset.advance(4000);
  assert.match(handset.stdout, /best so far 1/);
});
