import { Canvas, System } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { show } from "../support/phone.ts";

/** What a Canvas hears of a script: `+code@time` for a press, `-code@time` for a release. */
function hear(script) {
  const log = [];
  class Ear extends Canvas {
    start = System.currentTimeMillis();
    paint() {}
    keyPressed(code) {
      log.push(`+${this.getKeyName(code)}@${System.currentTimeMillis() - this.start}`);
    }
    keyReleased(code) {
      log.push(`-${this.getKeyName(code)}@${System.currentTimeMillis() - this.start}`);
    }
  }
  show(() => new Ear()).handset.play(script);
  return log;
}

test("words may come in any order, case and spacing, and holds overlap", () => {
  expect(hear("\uFEFF 50:#\r\n\r\n10:LEFT+400 ")).toEqual(["+Left@10", "+#@50", "-#@130", "-Left@410"]);
});

test("every word is a press, however close they are", () => {
  const word = fc.record({ time: fc.nat(300), key: fc.constantFrom("1", "2"), hold: fc.nat(200) });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 10 }), (words) => {
      const log = hear(words.map(({ time, key, hold }) => `${time}:${key}+${hold}`).join(" "));
      expect(log.filter((line) => line.startsWith("+"))).toHaveLength(words.length);
      expect(log).toHaveLength(2 * words.length);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test.each(["fire", "10:", "-5:fire", "1.5:fire", "10:fier", "10:fire+", "10:call+5", "10:constructor"])(
  "%s is refused by name",
  (word) => expect(() => hear(`0:5 ${word}`)).toThrow(`"${word}"`),
);
