import { IllegalArgumentException, IndexOutOfBoundsException, OutOfMemoryError } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { MAX_ARRAY_LENGTH } from "../../../jvm/runtime/arrays.ts";
import { cpu } from "../../../jvm/runtime/cpu.ts";
import { requireApi } from "../../cldc/levels.ts";
import { HEAP } from "../../midp/Heap.ts";

// The checks that M3G's methods make of their arguments.

export type Numbers = ArrayLike<number>;
/** An array that a method fills in. */
export type Room = { readonly length: number; [index: number]: number };

export function checkArgument(isLegal: boolean, complaint: string): void {
  if (!isLegal) throw new IllegalArgumentException(complaint);
}

/** M3G numbers the constants of each kind in a row. */
export function constantIn(value: number, first: number, last: number, name: string): number {
  if (Number.isInteger(value) && value >= first && value <= last) return value;
  throw new IllegalArgumentException(`${value} is no ${name}`);
}

export function floatIn(value: number, least: number, most: number, name: string): number {
  if (value < least || value > most) throw new IllegalArgumentException(`${name} cannot be ${value}`);
  return Math.fround(value);
}

export function indexIn(index: number, count: number, name: string): number {
  if (index >= 0 && index < count) return index | 0;
  throw new IndexOutOfBoundsException(`there is no ${name} ${index} among ${count}`);
}

export function longEnough<Values extends { readonly length: number }>(array: Values | null, length: number): Values {
  const given = notNull(array, "the array");
  if (given.length >= length) return given;
  throw new IllegalArgumentException(`the array has ${given.length} elements, and needs ${length}`);
}

export function fillIn(array: Room | null, values: Numbers): void {
  const room = longEnough(array, values.length);
  for (let index = 0; index < values.length; index++) room[index] = values[index];
}

/** The first `count` elements. */
export function floatsFrom(array: Numbers | null, count: number): Float32Array {
  const given = longEnough(array, count);
  const floats = new Float32Array(count);
  for (let index = 0; index < count; index++) floats[index] = given[index];
  return floats;
}

/** Holds TypeScript to the phone's APIs. Bytecode is held to them as it is linked. */
export function requireM3g(title: string): void {
  if (cpu.machine === undefined) requireApi("jsr184", title);
}

/** Comes before an array is made for an object to keep. */
export function reserve(bytes: number): void {
  if (bytes > MAX_ARRAY_LENGTH) throw new OutOfMemoryError(`${bytes} bytes are over the limit of ${MAX_ARRAY_LENGTH}`);
  HEAP.current().allocateArray(bytes);
}
