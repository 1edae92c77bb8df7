import { System } from "../../api/cldc/lang/System.ts";

const MINUTE_MS = 60_000;
const FIELDS = ["FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"] as const;
const LOCALE_TEXTS = ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"] as const;

/** JavaScript's `Date`, on the clock of the running phone and in a time zone `utcOffset` minutes ahead of UTC. */
export function phoneDate(utcOffset: number): object {
  const offsetMs = utcOffset * MINUTE_MS;
  /** A date whose UTC fields are the local ones. */
  const local = (date: Date) => new Date(date.getTime() + offsetMs);

  class PhoneDate extends Date {
    constructor(...parts: number[]) {
      if (parts.length === 0) super(System.currentTimeMillis());
      else if (parts.length === 1) super(parts[0]);
      else super(Date.UTC(parts[0], ...parts.slice(1)) - offsetMs);
    }

    static now(): number {
      return System.currentTimeMillis();
    }

    getDay(): number {
      return local(this).getUTCDay();
    }

    getTimezoneOffset(): number {
      return 0 - utcOffset;
    }

    toDateString(): string {
      return local(this)
        .toUTCString()
        .replace(/^(\w+), (\d+) (\w+) (\S+).*/, "$1 $3 $2 $4");
    }

    toTimeString(): string {
      const zone = new Date(Math.abs(offsetMs)).toISOString().slice(11, 16).replace(":", "");
      return local(this)
        .toUTCString()
        .replace(/^.* (\S+) GMT$/, `$1 GMT${utcOffset < 0 ? "-" : "+"}${zone}`);
    }

    toString(): string {
      return Number.isNaN(this.getTime()) ? super.toString() : `${this.toDateString()} ${this.toTimeString()}`;
    }
  }

  const define = (name: string, value: (this: Date, ...args: never[]) => unknown) =>
    Object.defineProperty(PhoneDate.prototype, name, { value, writable: true, configurable: true });
  for (const field of FIELDS) {
    define(`get${field}`, function () {
      return local(this)[`getUTC${field}`]();
    });
    define(`set${field}`, function (...values: [number]) {
      return this.setTime(local(this)[`setUTC${field}`](...values) - offsetMs);
    });
  }
  for (const name of LOCALE_TEXTS) {
    define(name, function (locale = "en-US", options?: Intl.DateTimeFormatOptions) {
      return (options?.timeZone ? new Date(this) : local(this))[name](locale, { timeZone: "UTC", ...options });
    });
  }
  return new Proxy(PhoneDate, { apply: () => new PhoneDate().toString() });
}
