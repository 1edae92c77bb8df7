export interface Size {
  readonly width: number;
  readonly height: number;
}

const PNG = 0x89504e47;
const GIF = 0x47494638;
const JPEG = 0xffd8;
const HEADER_BYTES = 24;

/** The size that a PNG, GIF or JPEG states in its header. Decoding every image of a JAR would take seconds. */
export function imageSize(bytes: Uint8Array): Size | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(0) === PNG) return { width: view.getUint32(16), height: view.getUint32(20) };
  if (view.getUint32(0) === GIF) return { width: view.getUint16(6, true), height: view.getUint16(8, true) };
  if (view.getUint16(0) !== JPEG) return undefined;
  for (let at = 2; at + 9 <= bytes.length; at += 2 + view.getUint16(at + 2)) {
    const isFrame = bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2;
    if (isFrame) return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
  return undefined;
}
