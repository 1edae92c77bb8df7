/** A class file is put together as nested lists of bytes. */
export type Bytes = number | Uint8Array | readonly Bytes[];

export const u2 = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];
export const u4 = (value: number): number[] => [...u2(value >> 16), ...u2(value)];

export const counted = (items: readonly Bytes[]): Bytes => [u2(items.length), items];

export function lengthOf(bytes: Bytes): number {
  if (typeof bytes === "number") return 1;
  return bytes instanceof Uint8Array ? bytes.length : bytes.reduce<number>((sum, part) => sum + lengthOf(part), 0);
}

export function flatten(bytes: Bytes): Uint8Array {
  const flat = new Uint8Array(lengthOf(bytes));
  let length = 0;
  const write = (part: Bytes): void => {
    if (typeof part === "number") flat[length++] = part;
    else if (part instanceof Uint8Array) {
      flat.set(part, length);
      length += part.length;
    } else for (const inner of part) write(inner);
  };
  write(bytes);
  return flat;
}
