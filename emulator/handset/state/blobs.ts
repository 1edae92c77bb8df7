import { haveSameBytes } from "../../kernel/bytes.ts";
import { onMove } from "../../raster/Surface.ts";

/** The last copy made of each live array. Most images never change, so successive snapshots can share one copy. */
const copies = new WeakMap<ArrayBufferView, Uint8Array>();

onMove((from, to) => {
  const last = copies.get(from);
  if (last) copies.set(to, last);
});

/** The array's bytes as they are now. */
export function blobOf(array: ArrayBufferView): Uint8Array {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  const last = copies.get(array);
  if (last && haveSameBytes(bytes, last)) return last;
  const copy = bytes.slice();
  copies.set(array, copy);
  return copy;
}

/** A new array with a blob's contents. */
export function arrayFrom(blob: Uint8Array, Typed: new (buffer: ArrayBuffer) => ArrayBufferView): ArrayBufferView {
  const array = new Typed(new Uint8Array(blob).buffer);
  copies.set(array, blob);
  return array;
}
