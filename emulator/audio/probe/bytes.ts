export function hasTag(bytes: Uint8Array, at: number, tag: string): boolean {
  return [...tag].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));
}

/** An unsigned number. Bytes past the end count as zero, so a cut-off file needs no special care. */
export function bigEndian(bytes: Uint8Array, at: number, size: number): number {
  let value = 0;
  for (let index = 0; index < size; index++) value = value * 256 + (bytes[at + index] ?? 0);
  return value;
}

export function littleEndian(bytes: Uint8Array, at: number, size: number): number {
  let value = 0;
  for (let index = size - 1; index >= 0; index--) value = value * 256 + (bytes[at + index] ?? 0);
  return value;
}

/** As much of a RIFF file's chunk as is there. */
export function riffChunk(bytes: Uint8Array, tag: string): Uint8Array | undefined {
  for (let at = 12; at + 8 <= bytes.length; ) {
    const size = littleEndian(bytes, at + 4, 4);
    if (hasTag(bytes, at, tag)) return bytes.subarray(at + 8, at + 8 + size);
    at += 8 + size + (size & 1);
  }
  return undefined;
}
