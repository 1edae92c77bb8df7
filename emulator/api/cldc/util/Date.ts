import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { asLong } from "../arguments.ts";
import { System } from "../lang/System.ts";
import { type Instant, partsAt, toInstant, weekdayOf, yearOfEra } from "./localTime.ts";
import { TimeZone } from "./TimeZone.ts";

const WEEKDAYS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

const asInstant = (time: number | bigint, member: string) =>
  typeof time === "bigint" ? toInstant(time) : asLong(time, member);

/** Exported as `Date`. Here it needs another name, to leave JavaScript's in reach. */
class JavaDate {
  /** @internal */
  [internal]: Instant;

  constructor(date: number | bigint = System.currentTimeMillis()) {
    this[internal] = asInstant(date, "Date");
  }

  getTime(): number {
    return Number(this[internal]);
  }

  setTime(time: number | bigint): void {
    this[internal] = asInstant(time, "Date.setTime");
  }

  equals(other: unknown): boolean {
    return other instanceof JavaDate && other[internal] === this[internal];
  }

  hashCode(): number {
    const time = BigInt(this[internal]);
    return Number(BigInt.asIntN(32, time ^ (time >> 32n)));
  }

  /** As in `Thu Oct 12 12:00:00 GMT 2006`. */
  toString(): string {
    const zone = TimeZone.getDefault();
    const parts = partsAt(this[internal], zone);
    const [day, ...time] = parts.slice(2, 6).map((part) => `${part}`.padStart(2, "0"));
    const year = `${yearOfEra(parts)}`.padStart(4, "0");
    return [WEEKDAYS[weekdayOf(parts) - 1], MONTHS[parts[1]], day, time.join(":"), zone.getID(), year].join(" ");
  }
}

export { JavaDate as Date };

declare({
  host: JavaDate,
  java: `class java.util.Date
    new(long)
    new() @clock
    void setTime(long)
    boolean equals(Object)
    int hashCode()
    String toString()`,
  natives: {
    "long getTime()": (self: JavaDate) => self[internal],
  },
  saved: { version: 1, fields: { [internal]: "long" } },
});
