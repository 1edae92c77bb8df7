import { Random } from "../api/cldc/util/Random.ts";
import { KEYS } from "../api/midp/device/keys.ts";
import type { Suite } from "../api/midp/Suite.ts";

const START_MS = 1000;
const GAP_MS = 400;
const HOLD_MS = 150;
const CALL_MS = 2000;

/** These often leave the game, so they come last. */
const RISKY_KEYS: readonly string[] = ["soft1", "soft2", "menu", "clear", "back"];

/** The key script that shows a suite off: its descriptor's `Candybar-Tour`, or else every key and two calls. */
export function tourOf(suite: Pick<Suite, "attributes">, seed = 0): string {
  return suite.attributes.get("Candybar-Tour") ?? seededTour(new Random(seed));
}

function seededTour(random: Random): string {
  const shuffled = (keys: readonly string[]) =>
    keys
      .map((key) => ({ key, rank: random.nextInt() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ key }) => key);
  const safeKeys = KEYS.filter((key) => !RISKY_KEYS.includes(key));
  // Fire twice, to get past a title and a menu.
  const steps = ["fire", "fire", "call", ...shuffled(safeKeys), "call", ...shuffled(RISKY_KEYS)];

  let time = START_MS;
  const words = steps.map((step) => {
    const start = time;
    time += GAP_MS + (step === "call" ? CALL_MS : 0);
    return step === "call" ? `${start}:call ${start + CALL_MS}:hangup` : `${start}:${step}+${HOLD_MS}`;
  });
  return words.join(" ");
}
