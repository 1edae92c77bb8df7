import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../arguments.ts";
import { requireFloats } from "../levels.ts";
import { Platform } from "../Platform.ts";

// Java's 48-bit generator, kept in two 24-bit halves so that every product is exact in a double.
const HALF = 0x1000000;
const MULTIPLIER = 0x5deece66dn;
const MULTIPLIER_HIGH = Number(MULTIPLIER >> 24n);
const MULTIPLIER_LOW = Number(MULTIPLIER & 0xffffffn);
const INCREMENT = 0xb;

function scramble(seed: number | bigint): { high: number; low: number } {
  const state = BigInt.asUintN(48, BigInt(typeof seed === "bigint" ? seed : Math.trunc(seed)) ^ MULTIPLIER);
  return { high: Number(state >> 24n), low: Number(state & 0xffffffn) };
}

/** Java seeds from the clock alone. The run's seed and a count keep two runs, and two generators, apart. */
function defaultSeed(): bigint {
  const platform = Platform.current();
  const variation = (BigInt(platform.seed) << 16n) + BigInt(platform.counters.randoms++);
  return BigInt(platform.date) + variation * 0x9e3779b97f4a7c15n;
}

export class Random {
  /** @internal */
  [internal]: { high: number; low: number };

  constructor(seed: number | bigint = defaultSeed()) {
    this[internal] = scramble(seed);
  }

  setSeed(seed: number | bigint): void {
    this[internal] = scramble(seed);
  }

  /** The `nextX` methods call this, as the specification defines them to. */
  protected next(bits: number): number {
    const state = this[internal];
    const low = state.low * MULTIPLIER_LOW + INCREMENT;
    state.high = (state.high * MULTIPLIER_LOW + state.low * MULTIPLIER_HIGH + Math.floor(low / HALF)) & (HALF - 1);
    state.low = low & (HALF - 1);
    const top32 = (state.high << 8) | (state.low >>> 16);
    return bits === 32 ? top32 : top32 >>> (32 - bits);
  }

  nextInt(n?: number): number {
    if (n === undefined) return this.next(32);
    const bound = asInt(n, "Random.nextInt");
    if (bound <= 0) throw new IllegalArgumentException("n must be positive");
    if ((bound & -bound) === bound) return Math.floor(this.next(31) / (0x80000000 / bound));
    for (;;) {
      const bits = this.next(31);
      const value = bits % bound;
      if (bits - value + bound - 1 <= 0x7fffffff) return value;
    }
  }

  nextLong(): bigint {
    return BigInt.asIntN(64, (BigInt(this.next(32)) << 32n) + BigInt(this.next(32)));
  }

  nextFloat(): number {
    requireFloats("Random.nextFloat");
    return this.next(24) / HALF;
  }

  nextDouble(): number {
    requireFloats("Random.nextDouble");
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }
}

declare({
  host: Random,
  java: `class java.util.Random
    new()
    new(long)
    void setSeed(long)
    int nextInt() @callsOwn
    int nextInt(int) @api(CLDC 1.1) @callsOwn
    long nextLong() @callsOwn
    float nextFloat() @callsOwn
    double nextDouble() @callsOwn
    protected int next(int) @overridable`,
  saved: { version: 1, fields: { [internal]: { high: `0..${HALF - 1}`, low: `0..${HALF - 1}` } } },
});
