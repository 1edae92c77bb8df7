import { System } from "../../api/cldc/lang/System.ts";
import { Random } from "../../api/cldc/util/Random.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import type { Trace } from "../../kernel/Trace.ts";
import { phoneDate } from "./phoneDate.ts";

export const PHONE_GLOBALS = ["Math", "Date", "performance", "console"] as const;

const PRINTERS = ["log", "info", "debug", "warn", "error"];

type Trigonometry = Pick<Math, "sin" | "cos">;

/** For a phone's trace, which of `sin` and `cos` its latest MIDlet has called. A lesson asks, since rounding hides them. */
export const trigonometryUsed = new WeakMap<Trace, ReadonlySet<string>>();

/** What stands in for JavaScript's own sources of chance, time and output, so that a run can be repeated. */
export function phoneGlobals(phone: Phone, elementary?: Trigonometry): Record<(typeof PHONE_GLOBALS)[number], object> {
  const { epoch } = phone;
  const mathematics = Object.getOwnPropertyNames(Math).map((name) => [name, Reflect.get(Math, name)]);
  const print = (...values: unknown[]) => System.out.println(values.map(describe).join(" "));
  return {
    Math: {
      ...Object.fromEntries(mathematics),
      ...elementary,
      ...notedTrigonometry(phone, elementary ?? Math),
      random: randomOf(phone),
    },
    Date: phoneDate(phone.utcOffset),
    performance: { timeOrigin: epoch, now: () => System.currentTimeMillis() - epoch },
    console: { ...Reflect.get(globalThis, "console"), ...Object.fromEntries(PRINTERS.map((name) => [name, print])) },
  };
}

function notedTrigonometry({ trace }: Phone, functions: Trigonometry): Trigonometry {
  const used = new Set<string>();
  trigonometryUsed.set(trace, used);
  const noted = (name: keyof Trigonometry) => (angle: number) => {
    used.add(name);
    return functions[name](angle);
  };
  return { sin: noted("sin"), cos: noted("cos") };
}

/** A generator of its own, which leaves the seeds of `new Random()` as they are. */
function randomOf({ seed, epoch }: Phone): () => number {
  const random = new Random(BigInt(epoch) ^ (BigInt(seed) * 0xbf58476d1ce4e5b9n));
  // Unlike `nextDouble`, this is no use of the phone's floating point.
  return () => ((random.nextInt() >>> 6) * 2 ** 27 + (random.nextInt() >>> 5)) / 2 ** 53;
}

/** Data shows its contents, and anything that can describe itself does so. */
function describe(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Map || value instanceof Set) return describe([...value]);
  if (!Array.isArray(value) && value.toString && value.toString !== Object.prototype.toString) return String(value);
  try {
    return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
  } catch {
    // It contains itself.
    return `[${value.constructor?.name ?? "Object"}]`;
  }
}
