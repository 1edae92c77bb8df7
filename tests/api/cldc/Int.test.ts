import { ArithmeticException, Int } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";

const EDGES = [Int.MIN_VALUE, Int.MIN_VALUE + 1, -2, -1, 0, 1, 2, Int.MAX_VALUE];
const int = fc.oneof(fc.integer(), fc.constantFrom(...EDGES));
const examples = EDGES.flatMap((a) => EDGES.map((b) => [a, b]));

const EXACT = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  rem: (a, b) => a % b,
  neg: (a) => -a,
  abs: (a) => (a < 0n ? -a : a),
};

// toBe tells 0 from -0, and a BigInt has no negative zero.
test.each(Object.keys(EXACT))("%s is exact arithmetic wrapped to 32 bits", (name) => {
  const agrees = fc.property(int, int, (a, b) => {
    fc.pre(b !== 0 || !["div", "rem"].includes(name));
    expect(Int[name](a, b)).toBe(Number(BigInt.asIntN(32, EXACT[name](BigInt(a), BigInt(b)))));
  });
  fc.assert(agrees, { seed: 1, numRuns: 500, examples });
});

test.each(["div", "rem"])("%s by zero throws", (name) => {
  expect(() => Int[name](1, 0)).toThrow(ArithmeticException);
  expect(() => Int[name](0, -0)).toThrow("/ by zero");
});
