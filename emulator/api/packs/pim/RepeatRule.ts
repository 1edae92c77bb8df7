import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { charge } from "../../../kernel/work.ts";
import { asLong } from "../../cldc/arguments.ts";
import { Date as JavaDate } from "../../cldc/util/Date.ts";
import { ListEnumeration } from "../../cldc/util/ListEnumeration.ts";
import { Phone } from "../../midp/Phone.ts";
import { FieldEmptyException } from "./exceptions.ts";

export const RULE = {
  ...{ FREQUENCY: 0, DAY_IN_MONTH: 1, DAY_IN_WEEK: 2, DAY_IN_YEAR: 4, MONTH_IN_YEAR: 8, WEEK_IN_MONTH: 16 },
  ...{ COUNT: 32, END: 64, INTERVAL: 128, DAILY: 16, WEEKLY: 17, MONTHLY: 18, YEARLY: 19 },
} as const;

const WEEKS = "FIRST SECOND THIRD FOURTH FIFTH LAST SECONDLAST THIRDLAST FOURTHLAST FIFTHLAST".split(" ");
export const WEEKDAYS = "SUNDAY MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY".split(" ");
const MONTHS = "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER".split(" ");

/** Each counts from 0. The weeks from the end of the month follow the five from its start. */
export const weekBit = (week: number): number => 1 << week;
export const weekdayBit = (weekday: number): number => 0x10000 >> weekday;
export const monthBit = (month: number): number => 0x20000 << month;

const DAY_MS = 86_400_000;
/** A rule with no end is followed for a century. */
const MOST_DAYS = 36_525;
/** The years 1 to 9999, which is all that a vCalendar can say. */
const [EARLIEST, LATEST] = [-62_135_596_800_000, 253_402_300_799_000];

export const asDate = (date: number | bigint): number => Math.max(EARLIEST, Math.min(asLong(date, "PIM"), LATEST));

const within = (least: number, most: number) => (value: number) => value >= least && value <= most;
const among = (bits: number) => (value: number) => value !== 0 && (value & ~bits) === 0;

const INT_FIELDS = new Map<number, (value: number) => boolean>([
  [RULE.FREQUENCY, within(RULE.DAILY, RULE.YEARLY)],
  [RULE.DAY_IN_MONTH, within(1, 31)],
  [RULE.DAY_IN_WEEK, among(0x1fc00)],
  [RULE.DAY_IN_YEAR, within(1, 366)],
  [RULE.MONTH_IN_YEAR, among(0x1ffe0000)],
  [RULE.WEEK_IN_MONTH, among(0x3ff)],
  [RULE.COUNT, within(1, 2 ** 31 - 1)],
  [RULE.INTERVAL, within(1, 2 ** 31 - 1)],
]);

export const fitsRule = (field: number, value: number): boolean => INT_FIELDS.get(field)?.(value) ?? false;

/** A day since 1970, taken apart. */
function partsOf(day: number) {
  const date = new Date(day * DAY_MS);
  const [year, month, inMonth] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
  const dayAt = (month: number, inMonth: number) => new Date(0).setUTCFullYear(year, month, inMonth) / DAY_MS;
  const weeks = weekBit(Math.floor((inMonth - 1) / 7)) | weekBit(5 + Math.floor((dayAt(month + 1, 0) - day) / 7));
  const periods = [day, Math.floor((day + 4) / 7), 12 * year + month, year];
  return { month, inMonth, weeks, periods, weekday: date.getUTCDay(), inYear: day - dayAt(0, 0) };
}

type Day = ReturnType<typeof partsOf>;

export class RepeatRule {
  readonly fields = new Map<number, number>();
  readonly exceptions = new Set<number>();

  getFields(): number[] {
    return [...this.fields.keys()].sort((a, b) => a - b);
  }

  getInt(field: number): number {
    if (!INT_FIELDS.has(field)) throw new IllegalArgumentException(`${field} is not an int field of a rule`);
    return this.valueIn(field);
  }

  setInt(field: number, value: number): void {
    if (!fitsRule(field, value)) throw new IllegalArgumentException(`field ${field} of a rule cannot be ${value}`);
    this.fields.set(field, value);
  }

  getDate(field: number): number {
    return this.valueIn(requireEnd(field));
  }

  setDate(field: number, value: number | bigint): void {
    this.fields.set(requireEnd(field), asDate(value));
  }

  addExceptDate(date: number | bigint): void {
    this.exceptions.add(asDate(date));
  }

  removeExceptDate(date: number | bigint): void {
    this.exceptions.delete(asDate(date));
  }

  getExceptDates(): ListEnumeration<JavaDate> {
    return enumerate([...this.exceptions].sort((a, b) => a - b));
  }

  dates(start: number | bigint, beginning: number | bigint, ending: number | bigint): ListEnumeration<JavaDate> {
    if (beginning > ending) throw new IllegalArgumentException("the period ends before it begins");
    return enumerate([...this.occurrences(asDate(start), asDate(beginning), asDate(ending))]);
  }

  equals(other: unknown): boolean {
    const textOf = (rule: RepeatRule) => String([[...rule.fields].sort(), [...rule.exceptions].sort()]);
    return other instanceof RepeatRule && textOf(other) === textOf(this);
  }

  copy(): RepeatRule {
    return Object.assign(new RepeatRule(), { fields: new Map(this.fields), exceptions: new Set(this.exceptions) });
  }

  /** In order, each at the time of day of `start`. Days are the phone's local ones. */
  *occurrences(start: number, from: number, until: number): Generator<number> {
    const dayOf = (date: number) => Math.floor((date + Phone.current().utcOffset * 60_000) / DAY_MS);
    const first = dayOf(start);
    const anchor = partsOf(first);
    const excepted = new Set([...this.exceptions].map(dayOf));
    const end = Math.min(until, this.fields.get(RULE.END) ?? Infinity);
    let left = this.fields.has(RULE.FREQUENCY) ? (this.fields.get(RULE.COUNT) ?? Infinity) : 1;
    const begin = left === Infinity ? Math.max(first, dayOf(from)) : first;
    for (let day = begin; day < begin + MOST_DAYS && left > 0; day++) {
      const date = start + (day - first) * DAY_MS;
      if (date > end) return;
      charge("blend", 20);
      if (!this.fallsOn(partsOf(day), anchor)) continue;
      left--;
      if (date >= from && !excepted.has(day)) yield date;
    }
  }

  /** What the rule leaves open is as on the day that it starts from. */
  private fallsOn(day: Day, anchor: Day): boolean {
    const frequency = this.fields.get(RULE.FREQUENCY) ?? RULE.DAILY;
    const period = frequency - RULE.DAILY;
    const [interval = 1, months, weeks, weekdays, inMonth, inYear] = [
      ...[RULE.INTERVAL, RULE.MONTH_IN_YEAR, RULE.WEEK_IN_MONTH],
      ...[RULE.DAY_IN_WEEK, RULE.DAY_IN_MONTH, RULE.DAY_IN_YEAR],
    ].map((field) => this.fields.get(field));
    if ((day.periods[period] - anchor.periods[period]) % interval !== 0) return false;
    if (frequency === RULE.DAILY) return true;
    const isWeekday = ((weekdays ?? weekdayBit(anchor.weekday)) & weekdayBit(day.weekday)) !== 0;
    if (frequency === RULE.WEEKLY) return isWeekday;
    if (frequency === RULE.YEARLY && inYear) return day.inYear === inYear;
    if (frequency === RULE.YEARLY && !((months ?? monthBit(anchor.month)) & monthBit(day.month))) return false;
    if (weeks || weekdays) return isWeekday && ((weeks ?? day.weeks) & day.weeks) !== 0;
    return day.inMonth === (inMonth ?? anchor.inMonth);
  }

  private valueIn(field: number): number {
    const value = this.fields.get(field);
    if (value === undefined) throw new FieldEmptyException("the rule has no value there", field);
    return value;
  }
}

const enumerate = (dates: number[]) => new ListEnumeration(dates.map((date) => new JavaDate(date)));

function requireEnd(field: number): number {
  if (field !== RULE.END) throw new IllegalArgumentException(`${field} is not a date field of a rule`);
  return field;
}

const bitsNamed = (names: string[], bitOf: (at: number) => number) =>
  Object.fromEntries(names.map((name, at) => [name, bitOf(at)]));

Object.assign(
  RepeatRule,
  RULE,
  bitsNamed(WEEKS, weekBit),
  bitsNamed(WEEKDAYS, weekdayBit),
  bitsNamed(MONTHS, monthBit),
);

declare({
  host: RepeatRule,
  java: `class javax.microedition.pim.RepeatRule @api(jsr75)
    new()
    Enumeration dates(long, long, long)
    void addExceptDate(long)
    void removeExceptDate(long)
    Enumeration getExceptDates()
    int getInt(int)
    void setInt(int, int)
    long getDate(int)
    void setDate(int, long)
    int[] getFields()
    boolean equals(Object)`,
  saved: { version: 1, fields: { fields: "Map<int, whole>", exceptions: "Set<whole>" } },
});
