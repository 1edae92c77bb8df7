import type { TimeZone } from "./TimeZone.ts";

// Between an instant and a date on a wall, over the whole range of a long, which JavaScript's Date does not span.

/** Milliseconds since 1970: a number while that is exact, and a bigint only beyond. */
export type Instant = number | bigint;

/** A local date and time, largest unit first. The year before 1 is 0, and any part may be out of its range. */
export type Parts = [
  year: number,
  month: number,
  day: number,
  hour: number,
  minute: number,
  second: number,
  millis: number,
];

const DAY_MS = 86_400_000;
/** 15 October 1582, in days since 1970. As in Java, the days before it are in the Julian calendar. */
const FIRST_GREGORIAN_DAY = -141_427;
/** From 1 March of the year 0 to 1970. A year that starts in March has its leap day last. */
const DAYS_TO_1970 = { gregorian: 719_468, julian: 719_470 };

const { floor } = Math;

/** Wraps around to 64 bits. */
export function toInstant(time: bigint): Instant {
  const wrapped = BigInt.asIntN(64, time);
  return Number.isSafeInteger(Number(wrapped)) ? Number(wrapped) : wrapped;
}

export const yearOfEra = ([year]: Parts) => (year > 0 ? year : 1 - year);

/** Sunday is 1. */
export const weekdayOf = (parts: Parts) => ((((dayOf(parts) + 4) % 7) + 7) % 7) + 1;

export const partsAt = (time: Instant, zone: TimeZone): Parts => split(BigInt(time) + offsetAt(BigInt(time), zone));

export function instantOf(parts: Parts, zone: TimeZone): Instant {
  const local = BigInt(dayOf(parts)) * BigInt(DAY_MS) + BigInt(millisOf(parts));
  return toInstant(local - offsetAt(local - BigInt(zone.getRawOffset()), zone));
}

/** A game's own zone may have summer time. It is asked in standard time. */
function offsetAt(time: bigint, zone: TimeZone): bigint {
  const parts = split(time + BigInt(zone.getRawOffset()));
  const [year, month, day] = parts;
  return BigInt(zone.getOffset(year > 0 ? 1 : 0, yearOfEra(parts), month, day, weekdayOf(parts), millisOf(parts)));
}

const millisOf = ([, , , hour, minute, second, millis]: Parts) => ((hour * 60 + minute) * 60 + second) * 1000 + millis;

/** Counts the months from March of the year 0. */
function firstDayOf(months: number, isGregorian: boolean): number {
  const year = floor(months / 12);
  const days = 365 * year + floor(year / 4) + floor((153 * (months - 12 * year) + 2) / 5);
  return days + (isGregorian ? floor(year / 400) - floor(year / 100) - DAYS_TO_1970.gregorian : -DAYS_TO_1970.julian);
}

function dayOf([year, month, day]: Parts): number {
  const [gregorian, julian] = [true, false].map((kind) => firstDayOf(12 * year + month - 2, kind) + day - 1);
  return gregorian >= FIRST_GREGORIAN_DAY ? gregorian : julian;
}

function split(local: bigint): Parts {
  const ms = (Number(local % BigInt(DAY_MS)) + DAY_MS) % DAY_MS;
  const days = Number((local - BigInt(ms)) / BigInt(DAY_MS));
  const isGregorian = days >= FIRST_GREGORIAN_DAY;
  // A guess that errs high, by a month or two.
  let months = floor(((days + DAYS_TO_1970.julian) * 12) / (isGregorian ? 365.2425 : 365.25)) + 1;
  while (firstDayOf(months, isGregorian) > days) months--;
  const year = floor((months + 2) / 12);
  const time = [floor(ms / 3_600_000), floor(ms / 60_000) % 60, floor(ms / 1000) % 60, ms % 1000] as const;
  return [year, months + 2 - 12 * year, days - firstDayOf(months, isGregorian) + 1, ...time];
}
