import { readdirSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { PRICE } from "../../emulator/jvm/runtime/Tiers.ts";
import { launchJava } from "../support/java.ts";

const USUAL = { ...PRICE };
afterEach(() => Object.assign(PRICE, USUAL));

/** These overflow the stack, whose size is the engine's business, or take long. */
const LEFT_OUT = /^(bench|hangs|heap-fillers|limits|long-texts|objects|overflow|suspension)$|\./;

/** All that a run shows, with the time of each line. */
function runAt(price, name, options) {
  Object.assign(PRICE, price);
  const handset = launchJava(name, options);
  handset.play("100:5 300:down", 1500);
  const events = handset.trace.events.map(({ time, type, text, message }) => [time, type, text, message]);
  return [events, handset.errors, handset.screenHash, handset.nextWake];
}

const NEVER = { fixed: Infinity };
const EAGER = [0, 20].map((fixed) => ({ fixed, perOperation: 0 }));

test.each(readdirSync("tests/java").filter((name) => !LEFT_OUT.test(name)))(
  "%s runs alike, however soon it is optimised",
  (name) => {
    const interpreted = runAt(NEVER, name);
    for (const price of EAGER) expect(runAt(price, name)).toEqual(interpreted);
  },
);

test.each(
  Object.entries({
    Actors: 150,
    Tiles: 3,
    FixedPoint: 150,
    Strings: 20,
    Exceptions: 3000,
    Locks: 9000,
    Swarm: 60,
    Cells: 9,
    Triangles: 20,
    Paths: 2,
    Mazes: 2,
    Hashes: 20,
  }),
)("the work %s takes the same virtual time", (Work, Count) => {
  const timeOf = (price) => {
    Object.assign(PRICE, price);
    const handset = launchJava("bench", { attributes: { Work, Count } });
    handset.advance(500_000);
    return [handset.trace.events.filter(({ type }) => type === "stdout"), handset.errors];
  };
  const interpreted = timeOf(NEVER);
  expect(interpreted).toEqual([[expect.anything()], []]);
  for (const price of [USUAL, ...EAGER]) expect(timeOf(price)).toEqual(interpreted);
});
