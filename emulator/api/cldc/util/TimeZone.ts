import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { Platform } from "../Platform.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** The phone knows GMT and fixed offsets from it, such as `GMT+02:00`. None has daylight saving. */
export abstract class TimeZone {
  static getDefault(): TimeZone {
    return new FixedZone(Platform.current().utcOffset);
  }

  /** GMT, for an id that is not understood. */
  static getTimeZone(id: string): TimeZone {
    const [, sign, hours = 0, minutes = 0] =
      /^GMT([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?$/.exec(notNull(id, "id")) ?? [];
    return new FixedZone(
      (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes)),
      id === "UTC" ? id : undefined,
    );
  }

  static getAvailableIDs(): string[] {
    return [...new Set(["GMT", "UTC", TimeZone.getDefault().getID() ?? "GMT"])];
  }

  abstract getOffset(era: number, year: number, month: number, day: number, dayOfWeek: number, millis: number): number;
  abstract getRawOffset(): number;
  abstract useDaylightTime(): boolean;

  getID(): string | null {
    return null;
  }
}

export class FixedZone extends TimeZone {
  constructor(
    private readonly minutes: number,
    private readonly id = formatId(minutes),
  ) {
    super();
  }

  getOffset(era: number, _year: number, month: number, day: number, dayOfWeek: number, millis: number): number {
    const within = (value: number, least: number, most: number) => value >= least && value <= most;
    const isDate = within(era, 0, 1) && within(month, 0, 11) && within(day, 1, 31) && within(dayOfWeek, 1, 7);
    if (!isDate || !within(millis, 0, DAY_MS - 1)) throw new IllegalArgumentException("the date is out of range");
    return this.getRawOffset();
  }

  getRawOffset(): number {
    return (this.minutes * MINUTE_MS) | 0;
  }

  useDaylightTime(): boolean {
    return false;
  }

  getID(): string {
    return this.id;
  }
}

function formatId(minutes: number): string {
  const clock = new Date(Math.abs(minutes) * MINUTE_MS).toISOString().slice(11, 16);
  return minutes === 0 ? "GMT" : `GMT${minutes < 0 ? "-" : "+"}${clock}`;
}

declare({
  host: TimeZone,
  java: `abstract class java.util.TimeZone
    new()
    static TimeZone getDefault()
    static TimeZone getTimeZone(String)
    static String[] getAvailableIDs()
    abstract int getOffset(int, int, int, int, int, int) @overridable
    abstract int getRawOffset() @overridable
    abstract boolean useDaylightTime() @overridable
    String getID() @overridable`,
});

saveAs("FixedZone", FixedZone, { version: 1, fields: { minutes: "int", id: "string" } });
