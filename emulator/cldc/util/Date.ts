import { asLong } from "../arguments.ts";
import { internal } from "../internal.ts";
import { System } from "../lang/System.ts";
import { TimeZone } from "./TimeZone.ts";

/** Exported as `Date`. Here it needs another name, to leave JavaScript's in reach. */
class JavaDate {
  /** @internal */
  [internal]: number;

  constructor(date: number | bigint = System.currentTimeMillis()) {
    this[internal] = asLong(date, "Date");
  }

  getTime(): number {
    return this[internal];
  }

  setTime(time: number | bigint): void {
    this[internal] = asLong(time, "Date.setTime");
  }

  equals(other: unknown): boolean {
    return other instanceof JavaDate && other[internal] === this[internal];
  }

  hashCode(): number {
    return this[internal] ^ Math.floor(this[internal] / 2 ** 32);
  }

  /** As in `Thu Oct 12 12:00:00 GMT 2006`. */
  toString(): string {
    const zone = TimeZone.getDefault();
    const [weekday, day, month, year, time] = new Date(this[internal] + zone.getRawOffset()).toUTCString().split(/,? /);
    return [weekday, month, day, time, zone.getID(), year].join(" ");
  }
}

export { JavaDate as Date };
