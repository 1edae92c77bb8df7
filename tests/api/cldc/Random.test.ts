import { IllegalArgumentException, Random } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onPhone } from "../../support/phone.ts";

const INTS = [
  {
    seed: 0,
    ints: [-1155484576, -723955400, 1033096058, -1690734402, -1557280266, 1327362106, -1930858313, 502539523],
  },
  { seed: 42, ints: [-1170105035, 234785527, -1360544799, 205897768, 1325939940, -248792245, 1190043011, -1255373459] },
  { seed: -1, ints: [1155099827, 1887904451, 52699159, -1941176418, -1451336087, -1714570420, 1788588954, 1714930956] },
  {
    seed: 1160683800000,
    ints: [1714931812, -868570074, -124272143, 251249057, -50275137, 1585936035, -609347547, -749431230],
  },
];

// From OpenJDK 17, drawn in this order from one generator. Just above 2 ** 30, half of all draws are rejected.
const BOUNDS = [1, 2, 6, 100, 1024, 2 ** 30, 2 ** 30 + 1, 2 ** 30 + 1, 2 ** 30 + 1, 2 ** 31 - 1];
const MIXED = [
  {
    seed: 0n,
    bounded: [0, 1, 1, 47, 652, 331840526, 251269761, 715581077, 542832677, 827187473],
    longs: [-7138230367502298321n, -316923953663567096n, 425784808157066482n],
    floats: [0.17597675323486328, 0.2749539613723755, 0.3129359483718872],
    doubles: [0.12889715087377673, 0.14660165764651822, 0.023238122483889456],
  },
  {
    seed: 42n,
    bounded: [0, 0, 0, 84, 316, 1011543762, 595021505, 196118093, 969067502, 791955276],
    longs: [7040072382879853816n, -5710636755842891759n, -4388661819516108785n],
    floats: [0.9981785416603088, 0.9193277359008789, 0.15195822715759277],
    doubles: [0.43649097442328655, 0.7499061812554475, 0.38656687435934867],
  },
  {
    seed: -1n,
    bounded: [0, 0, 3, 39, 677, 645099219, 894294477, 857465478, 121412731, 1730951808],
    longs: [5714200691875627035n, 1284368708471768012n, -5716699375945509478n],
    floats: [0.9026163816452026, 0.5593032836914062, 0.731528103351593],
    doubles: [0.5992281340242126, 0.9302456148602116, 0.6217126300259462],
  },
  {
    seed: -9223372036854763463n,
    bounded: [0, 1, 3, 28, 853, 40451042, 701101375, 267722802, 505783501, 75883389],
    longs: [6440041613324510652n, 8265573421575953197n, -6674900032466492448n],
    floats: [0.15826648473739624, 0.9297478199005127, 0.7688880562782288],
    doubles: [0.2626493565004089, 0.14479939737297642, 0.5781572879885327],
  },
];

test.each(INTS)("nextInt() gives Java's sequence for seed $seed", ({ seed, ints }) => {
  const random = new Random(seed);
  expect(ints.map(() => random.nextInt())).toEqual(ints);
  random.setSeed(BigInt(seed));
  expect(ints.map(() => random.nextInt())).toEqual(ints);
});

test.each(MIXED)("the other draws match Java's for seed $seed", ({ seed, bounded, longs, floats, doubles }) => {
  const random = new Random(seed);
  expect(BOUNDS.map((bound) => random.nextInt(bound))).toEqual(bounded);
  expect(longs.map(() => random.nextLong())).toEqual(longs);
  expect(floats.map(() => random.nextFloat())).toEqual(floats);
  expect(doubles.map(() => random.nextDouble())).toEqual(doubles);
});

test("every seed follows the 48-bit recurrence", () => {
  const follows = fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), (seed) => {
    const random = new Random(seed);
    let state = seed ^ 0x5deece66dn;
    for (let draw = 0; draw < 20; draw++) {
      state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
      expect(random.nextInt()).toBe(Number(BigInt.asIntN(32, state >> 16n)));
    }
  });
  fc.assert(follows, { seed: 1 });
});

test.each([0, -1])("nextInt(%i) is refused", (bound) => {
  expect(() => new Random(1).nextInt(bound)).toThrow(IllegalArgumentException);
});

test("unseeded generators differ from each other, and repeat with the run's seed", () => {
  const draws = (seed) => onPhone(() => [new Random().nextInt(), new Random().nextInt()], { seed });
  expect(draws(1)).toEqual(draws(1));
  expect(new Set([...draws(1), ...draws(2)]).size).toBe(4);
});
