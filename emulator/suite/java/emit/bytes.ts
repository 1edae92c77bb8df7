/** A class file is put together as nested lists of bytes. */
export type Bytes = number | Uint8Array | Int8Array | readonly Bytes[];

export const u2 = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];
export const u4 = (value: number): number[] => [value >>> 24, (value >> 16) & 0xff, (value >> 8) & 0xff, value & 0xff];

export const counted = (items: readonly Bytes[]): Bytes => [u2(items.length), items];

export function flatten(bytes: Bytes): Uint8Array {
  const flat: number[] = [];
  append(bytes, flat);
  return new Uint8Array(flat);
}

/** This is the compiler's busiest loop, and counting is several times quicker than iterating until it is warm. */
export function append(bytes: Bytes, flat: number[]): void {
  if (typeof bytes === "number") flat.push(bytes);
  else {
    for (let at = 0; at < bytes.length; at++) {
      const part = bytes[at];
      if (typeof part === "number") flat.push(part);
      else append(part, flat);
    }
  }
}
