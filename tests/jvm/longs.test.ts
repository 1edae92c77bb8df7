import fc from "fast-check";
import { expect, test } from "vitest";
import * as longs from "../../emulator/jvm/runtime/longs.ts";

const SETTINGS = { seed: 1, numRuns: 1000 };
const nearPower = fc
  .tuple(fc.constantFrom(0n, 26n, 27n, 31n, 32n, 52n, 53n, 63n), fc.constantFrom(1n, -1n), fc.bigInt(-3n, 3n))
  .map(([exponent, sign, offset]) => BigInt.asIntN(64, sign * 2n ** exponent + offset));
const anySize = fc
  .tuple(fc.integer({ min: 1, max: 64 }), fc.bigInt(0n, 2n ** 64n))
  .map(([bits, value]) => BigInt.asIntN(bits, value));
const long = fc.oneof(nearPower, anySize);

/** The one form that a value may have. */
function formOf(value) {
  const wrapped = BigInt.asIntN(64, value);
  return Number.isSafeInteger(Number(wrapped)) ? Number(wrapped) : wrapped;
}

test.each(
  Object.entries({
    ladd: (a, b) => a + b,
    lsub: (a, b) => a - b,
    lmul: (a, b) => a * b,
    ldiv: (a, b) => a / b,
    lrem: (a, b) => a % b,
    land: (a, b) => a & b,
    lor: (a, b) => a | b,
    lxor: (a, b) => a ^ b,
    lneg: (a) => -a,
    l2i: (a) => BigInt.asIntN(32, a),
  }),
)("%s agrees with BigInt", (name, model) => {
  const agrees = fc.property(long, long, (a, b) => {
    fc.pre(b !== 0n || !/div|rem/.test(name));
    expect({ ...longs }[name](formOf(a), formOf(b))).toBe(formOf(model(a, b)));
  });
  fc.assert(agrees, SETTINGS);
});

test("shifts agree with BigInt, and use six bits of the distance", () => {
  const agrees = fc.property(long, fc.integer({ min: -70, max: 70 }), (a, distance) => {
    const by = BigInt(distance & 63);
    const shifted = [longs.lshl, longs.lshr, longs.lushr].map((shift) => shift(formOf(a), distance));
    expect(shifted).toEqual([a << by, a >> by, BigInt.asUintN(64, a) >> by].map(formOf));
  });
  fc.assert(agrees, SETTINGS);
});
