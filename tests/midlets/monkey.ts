import { Handset, loadSuite } from "candybar";
import fc from "fast-check";

const WORDS = ["fire", "fire", "fire", "left", "right", "up", "down", "soft1", "soft2", "back", "menu", "call", "tap"];
const DIGITS = [..."0123456789*#"];

/** Compiling a game takes longer than playing it. */
const suites = {};

/**
 * Presses, taps and rings at random, starting the game again whenever it ends. Returns the exceptions, fractions and
 * warnings that this raised. `opening` is a key script that leads into play.
 */
export function monkey(game, device, { seed = 1, steps = 200, opening = "" } = {}) {
  suites[game] ??= loadSuite(game);
  const handset = new Handset({ device, seed });
  const { width, height } = handset.profile.screen;
  const complaints = [];
  handset.trace.listen((event) => /fraction|exception|warning/.test(event.type) && complaints.push(event));

  const word = fc.constantFrom(...WORDS, ...WORDS, ...DIGITS);
  const moves = fc.sample(fc.tuple(word, fc.nat(400), fc.nat(width - 1), fc.nat(height - 1)), { seed, numRuns: steps });
  moves.forEach(([key, ms, x, y], index) => {
    if (index === 0 || handset.state === "destroyed") {
      handset.launch(suites[game]);
      handset.play(opening);
    }
    handset.play(key === "call" ? `0:call ${ms + 1}:hangup` : `0:${key === "tap" ? `${x},${y}` : key}+${ms}`);
  });
  return complaints;
}
