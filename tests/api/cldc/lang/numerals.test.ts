import fc from "fast-check";
import { expect, test } from "vitest";
import {
  formatDouble,
  formatInteger,
  formatSingle,
  parseDouble,
  parseInteger,
  parseSingle,
} from "../../../../emulator/api/cldc/lang/text/numerals.ts";
import { fromBigInt } from "../../../../emulator/jvm/runtime/longs.ts";

const check = (property) => fc.assert(property, { seed: 7, numRuns: 500 });
const JAVA_FORM = /^(NaN|-?(Infinity|\d{1,7}\.\d+|[1-9]\.\d+E-?\d+))$/;

test("a long reads back from any radix", () => {
  const longs = fc
    .bigInt(-(2n ** 63n), 2n ** 63n - 1n)
    .chain((value) => fc.nat(63).map((shift) => value >> BigInt(shift)));
  check(
    fc.property(longs.map(fromBigInt), fc.integer({ min: 2, max: 36 }), (value, radix) => {
      expect(parseInteger(64, formatInteger(value, radix), radix)).toBe(value);
    }),
  );
});

test.each([
  ["float", fc.float(), formatSingle, parseSingle],
  ["double", fc.double(), formatDouble, parseDouble],
])("a %s is printed in Java's form, and reads back", (_, values, format, parse) => {
  check(
    fc.property(values, (value) => {
      expect(format(value)).toMatch(JAVA_FORM);
      expect(parse(format(value))).toBe(value);
    }),
  );
});

test("a digit far down decides a float that is otherwise halfway", () => {
  const halfway = `16777217.${"0".repeat(500)}`;
  expect([parseSingle(halfway), parseSingle(`${halfway}1`)]).toEqual([16777216, 16777218]);
});
