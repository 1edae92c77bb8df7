export function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Four at a time where it can, since a SoundFont has a hundred million. */
export function haveSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  const words = (a.byteOffset | b.byteOffset) & 3 ? 0 : a.length >> 2;
  if (words > 0) {
    const [wordsA, wordsB] = [a, b].map(({ buffer, byteOffset }) => new Int32Array(buffer, byteOffset, words));
    for (let at = 0; at < words; at++) if (wordsA[at] !== wordsB[at]) return false;
  }
  for (let at = 4 * words; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** FNV-1a, in 32 bits. Saved states and the names of record stores depend on it. */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash >>> 0;
}

export const hexChecksum = (bytes: Uint8Array): string => checksum(bytes).toString(16).padStart(8, "0");
