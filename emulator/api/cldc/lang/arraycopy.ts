import { dotted } from "../../../jvm/classfile/descriptors.ts";
import type { Value } from "../../../jvm/declarations/Declaration.ts";
import { ArrayStoreException } from "../../../jvm/lang/errors.ts";
import { ArrayIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { PlainArray } from "../../../jvm/runtime/arrays.ts";
import { cpu } from "../../../jvm/runtime/cpu.ts";
import { checkStore, classOf } from "../../../jvm/runtime/objects.ts";

/** Up to this many, a loop is quicker than making a view. */
const FEW = 32;

export function arraycopy(source: Value, from: number, target: Value, to: number, count: number): void {
  if (count <= FEW && source !== target && copiesFew(source, from, target, to, count)) return;
  notNull(source, "the source array");
  notNull(target, "the destination array");
  if (!areAlike(source, target)) {
    const [sourceName, targetName] = [source, target].map((value) => dotted(classOf(value).name));
    throw new ArrayStoreException(`arraycopy: cannot copy from ${sourceName} to ${targetName}`);
  }
  if ((from | to | count) < 0 || from + count > source.length || to + count > target.length) {
    throw new ArrayIndexOutOfBoundsException(
      `arraycopy: ${count} elements from index ${from} of ${source.length} to index ${to} of ${target.length}`,
    );
  }
  cpu.fuel -= count >> 4;
  if (Array.isArray(source)) copyPlain(source as PlainArray, from, target, to, count);
  else if (source === target) target.copyWithin(to, from, from + count);
  else target.set(count === source.length ? source : source.subarray(from, from + count), to);
}

/** Has code of its own for each of the commonest types, since an engine makes a loop quick for only a few. */
function copiesFew(source: Value, from: number, target: Value, to: number, count: number): boolean {
  if ((from | to | count) < 0) return false;
  if (source instanceof Int32Array && target instanceof Int32Array) {
    if (count > source.length - from || count > target.length - to) return false;
    for (let index = 0; index < count; index++) target[to + index] = source[from + index];
  } else if (source instanceof Int8Array && target instanceof Int8Array) {
    if (count > source.length - from || count > target.length - to) return false;
    for (let index = 0; index < count; index++) target[to + index] = source[from + index];
  } else return false;
  cpu.fuel -= count >> 4;
  return true;
}

/** Whether both are arrays of references, or of one primitive type. */
function areAlike(source: Value, target: Value): boolean {
  if (ArrayBuffer.isView(source)) return source.constructor === target.constructor;
  const isPlain = (value: Value): value is PlainArray => Array.isArray(value);
  return isPlain(source) && isPlain(target) && !source.type.component === !target.type.component;
}

/** What precedes an element that does not fit is still copied. */
function copyPlain(source: PlainArray, from: number, target: PlainArray, to: number, count: number): void {
  if (source === target && from < to) {
    for (let index = count - 1; index >= 0; index--) target[to + index] = source[from + index];
    return;
  }
  const allFit = source.type.isSubtypeOf(target.type);
  for (let index = 0; index < count; index++) {
    if (!allFit) checkStore(target, source[from + index]);
    target[to + index] = source[from + index];
  }
}
