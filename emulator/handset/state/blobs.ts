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
  if (last && areEqual(bytes, last)) return last;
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

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  const isAligned = ((a.byteOffset | b.byteOffset | a.length) & 3) === 0;
  if (!isAligned) return a.every((byte, at) => byte === b[at]);
  const [wordsA, wordsB] = [a, b].map(
    ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length >> 2),
  );
  for (let at = 0; at < wordsA.length; at++) if (wordsA[at] !== wordsB[at]) return false;
  return true;
}
