import { NullPointerException } from "./exceptions.ts";

export function notNull<Value>(value: Value | null | undefined, name: string): Value {
  if (value === null || value === undefined) throw new NullPointerException(`${name} is null`);
  return value;
}
