export interface Chunk {
  id: string;
  body: DataView;
  /** Whether the file ends before the chunk does. */
  isCutShort: boolean;
}

/** The chunks from `offset` on. RIFF's sizes are little-endian and padded to even; MIDI's are neither. */
export function chunksOf(bytes: Uint8Array, offset: number, layout: "riff" | "midi"): Chunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const chunks: Chunk[] = [];
  for (let body = offset + 8; body <= bytes.length; ) {
    const claimed = view.getUint32(body - 4, layout === "riff");
    const size = Math.min(claimed, bytes.length - body);
    const id = String.fromCharCode(...bytes.subarray(body - 8, body - 4));
    if (size > 0)
      chunks.push({ id, body: new DataView(bytes.buffer, bytes.byteOffset + body, size), isCutShort: size < claimed });
    body += size + (layout === "riff" ? size % 2 : 0) + 8;
  }
  return chunks;
}
