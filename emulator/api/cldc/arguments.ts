import { Platform } from "./Platform.ts";

/** Narrows an argument to a Java int. A fraction is cut off and reported, since only floating point can make one. */
export function asInt(value: number, member: string): number {
  const whole = value | 0;
  if (whole !== value && !Number.isInteger(value)) Platform.current().reportFraction(member, value);
  return whole;
}

/** Narrows an argument to a Java long that a double holds exactly enough, such as a time. */
export function asLong(value: number | bigint, member: string): number {
  if (typeof value === "bigint" || Number.isInteger(value)) return Number(value);
  Platform.current().reportFraction(member, value);
  return Math.trunc(value) || 0;
}
