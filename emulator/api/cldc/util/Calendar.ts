import { ArrayIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../arguments.ts";
import { System } from "../lang/System.ts";
import { Date as JavaDate } from "./Date.ts";
import { type Instant, instantOf, type Parts, partsAt, weekdayOf, yearOfEra } from "./localTime.ts";
import { TimeZone } from "./TimeZone.ts";

/** The Gregorian calendar. It is lenient: the 32nd of January is the 1st of February. */
export class Calendar {
  static readonly YEAR = 1;
  static readonly MONTH = 2;
  static readonly DATE = 5;
  static readonly DAY_OF_MONTH = 5;
  static readonly DAY_OF_WEEK = 7;
  static readonly AM_PM = 9;
  static readonly HOUR = 10;
  static readonly HOUR_OF_DAY = 11;
  static readonly MINUTE = 12;
  static readonly SECOND = 13;
  static readonly MILLISECOND = 14;
  static readonly SUNDAY = 1;
  static readonly MONDAY = 2;
  static readonly TUESDAY = 3;
  static readonly WEDNESDAY = 4;
  static readonly THURSDAY = 5;
  static readonly FRIDAY = 6;
  static readonly SATURDAY = 7;
  static readonly JANUARY = 0;
  static readonly FEBRUARY = 1;
  static readonly MARCH = 2;
  static readonly APRIL = 3;
  static readonly MAY = 4;
  static readonly JUNE = 5;
  static readonly JULY = 6;
  static readonly AUGUST = 7;
  static readonly SEPTEMBER = 8;
  static readonly OCTOBER = 9;
  static readonly NOVEMBER = 10;
  static readonly DECEMBER = 11;
  static readonly AM = 0;
  static readonly PM = 1;

  /** What `set` was given waits here, so that setting the 31st and then the month never passes through a short one. */
  private pending: Parts | undefined;
  private time: Instant = System.currentTimeMillis();

  private constructor(private zone: TimeZone) {}

  static getInstance(zone: TimeZone = TimeZone.getDefault()): Calendar {
    return new Calendar(notNull(zone, "the time zone"));
  }

  getTime(): JavaDate {
    return new JavaDate(this.settle());
  }

  setTime(date: JavaDate): void {
    this.time = notNull(date, "the date")[internal];
    this.pending = undefined;
  }

  getTimeZone(): TimeZone {
    return this.zone;
  }

  /** What was set and not yet read is taken to be in the new zone. */
  setTimeZone(zone: TimeZone): void {
    this.zone = notNull(zone, "the time zone");
  }

  get(field: number): number {
    const parts = partsAt(this.settle(), this.zone);
    if (field === Calendar.YEAR) return yearOfEra(parts);
    if (field === Calendar.DAY_OF_WEEK) return weekdayOf(parts);
    if (field === Calendar.AM_PM) return parts[3] < 12 ? Calendar.AM : Calendar.PM;
    if (field === Calendar.HOUR) return parts[3] % 12;
    return parts[indexOf(field)];
  }

  set(field: number, value: number): void {
    const amount = asInt(value, "Calendar.set");
    const parts = this.pending ?? partsAt(this.time, this.zone);
    const hour = parts[3];
    if (field === Calendar.DAY_OF_WEEK) parts[2] += amount - weekdayOf(parts);
    else if (field === Calendar.AM_PM) parts[3] = (hour % 12) + 12 * amount;
    else if (field === Calendar.HOUR) parts[3] = hour - (hour % 12) + amount;
    else parts[indexOf(field)] = amount;
    this.pending = parts;
  }

  equals(other: unknown): boolean {
    if (!(other instanceof Calendar)) return false;
    return other.settle() === this.settle() && other.zone.getID() === this.zone.getID();
  }

  before(when: unknown): boolean {
    return when instanceof Calendar && this.settle() < when.settle();
  }

  after(when: unknown): boolean {
    return when instanceof Calendar && this.settle() > when.settle();
  }

  private settle(): Instant {
    if (this.pending) this.time = instantOf(this.pending, this.zone);
    this.pending = undefined;
    return this.time;
  }
}

/** The field that each of the parts is. */
const PART_FIELDS = [
  Calendar.YEAR,
  Calendar.MONTH,
  Calendar.DATE,
  Calendar.HOUR_OF_DAY,
  Calendar.MINUTE,
  Calendar.SECOND,
  Calendar.MILLISECOND,
];

function indexOf(field: number): number {
  const index = PART_FIELDS.indexOf(field);
  if (index < 0) throw new ArrayIndexOutOfBoundsException(`${field} is not a field of Calendar`);
  return index;
}
